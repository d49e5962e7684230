// What is saved must hold the values on screen, even one that is still in its box.
import { viewer } from "../state/values.js";

const LOOK_EVERY_MS = 50;

// Leaving a box enters its text. On an iPhone, a tap on a button does not leave the box.
export function enterTypedText() {
  if (document.activeElement.matches("input")) document.activeElement.blur();
}

// Resolves once the chart has been drawn for the values on screen.
export async function untilCurrent(view) {
  const page = document.body.dataset;
  enterTypedText();
  if ("outdated" in page && !view.frame.closest(".pac-instrument")) viewer.tell();
  while (view.frame.isConnected && ("waiting" in page || view.later)) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}
