// Turns what a viewer does to a control into an edit. ui/render/controls.py writes the controls.
import { enterTypedText } from "../charts/current.js";
import { copyText } from "./copy.js";
import { viewer } from "../state/values.js";

export function listenToControls(root) {
  root.addEventListener("click", onClick);
  root.addEventListener("input", onInput);
  root.addEventListener("change", onChange);
  root.addEventListener("submit", onSubmit);
}

function onClick({ target }) {
  const button = target.closest("button");
  if (!button) return;
  if ("copy" in button.dataset) copyListing(button);
  if (!("press" in button.dataset)) return;
  if (button.dataset.press === "afresh") viewer.visit++;
  enterTypedText();
  viewer.tell({ key: button.dataset.key });
}

async function copyListing(button) {
  await copyText(button.previousElementSibling.textContent);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

function onInput({ target }) {
  target.isEdited = true; // until the edit is sent, no answer overwrites it
  const range = target.closest(".pac-range");
  if (!range) return;
  const ends = [...range.querySelectorAll("input")].map(({ value }) => Number(value));
  const written = ends.sort((a, b) => a - b).map((end) => end.toFixed(range.dataset.decimals));
  range.querySelector("output").textContent = written.join(" to ");
}

function onChange({ target }) {
  const control = target.closest(".pac-control, .pac-range");
  if (!control || target.form) return;
  target.isEdited = false;
  const { key, setting } = control.dataset;
  const value = target.type === "checkbox" ? String(Number(target.checked)) : target.value;
  if (target.type === "range") viewer.tell({ key, value: [target.previousElementSibling ? 1 : 0, value] });
  else viewer.tell(setting ? { setting, value } : { key, value });
}

function onSubmit(event) {
  const { target: form, submitter } = event;
  event.preventDefault();
  for (const input of form.elements) input.isEdited = false;
  const entry = form.querySelector('[type="text"], :checked')?.value ?? "";
  viewer.tell({ key: form.dataset.key, value: [submitter.value, entry] });
}

// Once no edit is under way, each control shows the value that the server has written into it.
export function showValues(root, { arrived }) {
  for (const control of root.querySelectorAll(".pac-control, .pac-range")) {
    const inputs = [...control.querySelectorAll("input, select")];
    if (arrived) for (const input of inputs) input.isEdited = false;
    if (inputs.some((input) => input.isEdited)) continue;
    for (const input of inputs) {
      if (input.options) input.selectedIndex = [...input.options].findIndex((each) => each.defaultSelected);
      else if (["radio", "checkbox"].includes(input.type)) input.checked = input.defaultChecked;
      else if (input.value !== input.defaultValue) input.value = input.defaultValue;
    }
  }
}
