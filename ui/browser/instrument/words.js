// The readouts, the formula and the verdict. ui/instrument/readouts.py writes their words.
import { lookUp } from "../charts/lookup.js";
import { tallyOf } from "./pile.js";
import { canEnterSize, enterSize } from "./sliders.js";

const MARKED = /\*\*(.+?)\*\*|\ue004(\w+) ?(\d*)\ue005(.*?)\ue006/g;

export function showWords({ element, data, tables, filling }, at) {
  const readouts = lookUp(tables.readouts, at);
  if (filling) readouts.simulated = wordsSoFar(tables.firstRuns, at, filling.count);
  for (const [name, words] of Object.entries(readouts)) {
    const readout = element.querySelector(`[data-readout="${name}"]`);
    readout.hidden = !words || !data.panels.includes(name === "formula" ? name : "readouts");
    readout.toggleAttribute("data-withheld", words?.[1] === "hidden"); // a lesson leaves it out
    [...readout.querySelectorAll(":scope > :is(b, small)")].forEach((place, i) =>
      write(place, words?.[i] ?? ""),
    );
  }
  breakBeforeInterval(element.querySelector('[data-readout="simulated"] small'));
  write(element.querySelector('[data-readout="verdict"]'), lookUp(tables.verdict, at));
  const reveal = element.querySelector(".reveal");
  reveal.hidden = !data.reveal;
  if (data.reveal) (write(reveal, data.reveal[0]), (reveal.value = data.reveal[1]));
}

function breakBeforeInterval({ firstChild: text }) {
  const start = text?.data?.indexOf("95% interval");
  if (start > 0) text.splitText(start).before(document.createElement("br"));
}

function wordsSoFar(firstRuns, at, count) {
  if (!count) return ["?", "no run has ended yet"];
  const { failures, percent, interval } = tallyOf(firstRuns, at, count);
  return [percent, `${failures} of ${count} runs fail; 95% interval ${interval}`];
}

// New nodes replace the old, which a translator may have changed.
function write(element, words) {
  if (element.words === words) return;
  element.words = words;
  const focused = element.contains(document.activeElement) && document.activeElement.className;
  const nodes = [];
  let end = 0;
  for (const { 0: all, 1: bold, 2: kind, 3: size, 4: inside, index } of words.matchAll(MARKED)) {
    const isButton = size && canEnterSize();
    const node = document.createElement(isButton ? "button" : bold ? "strong" : "span");
    Object.assign(node, { textContent: bold ?? inside, className: kind ?? "" });
    if (isButton) Object.assign(node, { title: `Set N to ${size}`, onclick: () => enterSize(Number(size)) });
    nodes.push(words.slice(end, index), node);
    end = index + all.length;
  }
  element.replaceChildren(...nodes, words.slice(end));
  if (focused) element.querySelector(`.${focused}`)?.focus();
}
