// What is saved must hold the values on screen, even one that is still in its box.
import { viewer } from "../../state/web/values.js";

const LOOK_EVERY_MS = 50;
const SERVERS_BOXES = 'input[type="text"]:not(.pac-sliders *)'; // only the server knows their values

let hasTyped = false;
addEventListener("input", ({ target }) => (hasTyped ||= target.matches(SERVERS_BOXES)), true);

// Leaving a box enters its text. On an iPhone, a tap on a button does not leave the box.
export function enterTypedText() {
  if (document.activeElement.matches("input")) document.activeElement.blur();
}

// Resolves once the chart has been drawn for the values on screen.
export async function untilCurrent(view) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  const instrument = view.frame.closest(".pac-instrument");
  const page = document.body.dataset;
  const isOutdated = () => (instrument ? instrument.ariaBusy === "true" : "outdated" in page);
  enterTypedText();
  await pause();
  const asks = hasTyped || isOutdated();
  hasTyped = false;
  if (asks) viewer.tell?.();
  // Two looks in a row, since a chart can be drawn just after the server's answer is complete.
  let calmLooks = 0;
  while (calmLooks < 2 && view.frame.isConnected) {
    await pause();
    const isBehind = isOutdated() || view.later || (asks && "waiting" in page);
    calmLooks = isBehind ? 0 : calmLooks + 1;
  }
}
