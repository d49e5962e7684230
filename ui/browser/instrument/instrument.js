// Two charts, the readouts and the verdict. It looks the sliders' values up in tables from Python.
import { mountChart, parseForTheme, showPicture, unmountChart } from "../charts/chart.js";
import { enterTypedText } from "../charts/current.js";
import { lookUp } from "../charts/lookup.js";
import { mountPins, showPins } from "./pins.js";
import { enter } from "./sliders.js";
import { helpTip } from "./tip.js";
import { ask, differences, notify, valueOf, viewer, watch } from "../state/values.js";

const INSTRUMENT = `
  <div class="charts"></div>
  <div class="readouts">
    <p data-readout="simulated"><span>Simulated</span> <b></b> <small></small></p>
    <p data-readout="exact"><span>Exact</span> <b></b> <small></small></p>
    <p data-readout="bound"><span>Bound</span> <b></b> <small></small></p>
  </div>
  <div class="conclusion">
    <p data-readout="verdict"></p>
    <div class="actions">
      <button data-action="reveal" class="pac-button" hidden></button>
      <button data-action="enough" class="pac-button" hidden></button>
      <button data-action="theorem" class="pac-button" hidden></button>
    </div>
  </div>`;
const NAME_LENGTH = 64;
const TABLES_KEPT = 3;

const tablesByName = new Map();

export function receiveTables({ data: bytes }) {
  const name = new TextDecoder().decode(bytes.subarray(0, NAME_LENGTH));
  if (!tablesByName.has(name)) unpackTables(name, bytes.subarray(NAME_LENGTH));
}

export async function unpackTables(name, bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  tablesByName.set(name, { json: await new Response(stream).text() });
  for (const old of [...tablesByName.keys()].slice(0, -TABLES_KEPT)) tablesByName.delete(old);
  notify();
}

export function renderInstrument({ parentElement: root, data }) {
  const instrument = (root.instrument ??= mountInstrument(root, data.help));
  Object.assign(instrument, { data, now: data.now && { json: data.now } });
  instrument.element.style.setProperty("--chart-height", `${data.height}px`);
  watch(instrument.element, () => showInstrument(instrument));
  showInstrument(instrument);
  return () => Object.values(instrument.charts).forEach(unmountChart);
}

function csvButton() {
  const onclick = () => (enterTypedText(), viewer.tell({ key: "instrument" }));
  const properties = { className: "pac-button pac-csv", textContent: "Download CSV", onclick };
  return Object.assign(document.createElement("button"), properties);
}

function mountInstrument(root, help) {
  const element = Object.assign(document.createElement("section"), { innerHTML: INSTRUMENT });
  element.className = "pac-instrument";
  root.append(element);
  const button = (action) => element.querySelector(`[data-action="${action}"]`);
  for (const [name, meaning] of Object.entries(help)) {
    element.querySelector(`[data-readout="${name}"] span`).append(helpTip(name, meaning));
  }
  const pair = element.querySelector(".charts");
  const charts = { run: mountChart(pair, "run"), failures: mountChart(pair, "failures") };
  const instrument = { element, charts, button, pins: mountPins(charts.failures) };
  charts.failures.press = (action) => button(action).click();
  for (const action of ["enough", "theorem"]) {
    button(action).onclick = () => enter("n", button(action).value);
  }
  button("reveal").onclick = () => ask(button("reveal").value, "1");
  if (viewer.tell) element.querySelector(".actions").append(csvButton());
  return instrument;
}

// Where the sliders stand in these tables, if the tables hold the values on screen.
function positionIn(tables, link) {
  const at = {};
  for (const [name, stops] of Object.entries(tables.stops)) at[name] = stops.indexOf(valueOf(name));
  const unknown = differences(link).some((name) => !(name in at) || viewer.typed.has(name));
  return unknown || Object.values(at).includes(-1) ? null : at;
}

function showInstrument(instrument) {
  const { element, data, now } = instrument;
  const { dragging, printing } = viewer;
  const dark = viewer.dark && !printing;
  const whole = tablesByName.get(data.tables);
  element.toggleAttribute("data-instant", Boolean(whole));
  const sources = [whole, now].filter(Boolean);
  const candidates = sources.map((source) => parseForTheme(source, dark, data.look));
  const tables = candidates.find((each) => positionIn(each, data.link));
  element.ariaBusy = String(!tables);
  if (!tables) return;

  const values = Object.keys(tables.stops).map(valueOf);
  const shown = JSON.stringify([
    data.tables,
    data.look,
    data.gestures,
    data.notes,
    data.pins,
    values,
    viewer.visit,
    dark,
    dragging,
    printing,
  ]);
  if (shown === instrument.shown) return; // an animation that is playing goes on
  instrument.shown = shown;
  const at = positionIn(tables, data.link);
  showWords(instrument, tables, at);
  const notes = [...data.notes, ...lookUp(tables.notes, at)];
  for (const [key, chart] of Object.entries(instrument.charts)) {
    const gestures = key === "run" ? data.gestures : null;
    showPicture(chart, tables.pictures[key], { at, dark, look: data.look, gestures, notes });
  }
  showPins(instrument.pins, instrument.charts.failures.data.key, data.pins);
}

function showWords({ element, button, data }, tables, at) {
  for (const [name, words] of Object.entries(lookUp(tables.readouts, at))) {
    const [, ...places] = element.querySelector(`[data-readout="${name}"]`).children;
    places.forEach((place, index) => write(place, words[index]));
  }
  write(element.querySelector('[data-readout="verdict"]'), lookUp(tables.verdict, at));
  const shortcuts = lookUp(tables.shortcuts, at);
  if (!viewer.tell) for (const action in shortcuts) shortcuts[action] &&= onAStop(shortcuts[action], tables);
  for (const [action, entry] of Object.entries({ ...shortcuts, reveal: data.reveal })) {
    button(action).hidden = !entry;
    if (!entry) continue;
    write(button(action), entry[0]);
    button(action).value = entry[1];
  }
}

// A saved page has results only at its stops. A larger N keeps the guarantee, so it takes the next.
function onAStop([label, n], { stops }) {
  const stop = stops.n.map(Number).find((each) => each >= n);
  return [stop === n ? label : `${label}, rounded up to ${stop.toLocaleString("en")}`, stop];
}

// Text in which **this** is bold. New nodes replace the old, which a translator may have changed.
function write(element, words) {
  if (element.words === words) return;
  element.words = words;
  const bold = (textContent) => Object.assign(document.createElement("b"), { textContent });
  element.replaceChildren(...words.split("**").map((part, index) => (index % 2 ? bold(part) : part)));
}
