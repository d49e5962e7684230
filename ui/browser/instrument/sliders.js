// Native sliders over a list of stops, each with a box for typing.
import { ask, move, notify, valueOf, viewer, watch } from "../state/values.js";

const SLIDER = `
  <p><label><b translate="no"></b> <span></span></label></p>
  <input type="range" min="0">
  <input type="text" autocomplete="off" spellcheck="false">`;

const KEYS_REST_MS = 350;

const slidersOnPage = new Map();

export function renderSliders({ parentElement: root, data }) {
  const row = (root.row ??= root.appendChild(document.createElement("div")));
  row.className = "pac-sliders";
  const names = `${viewer.route} ${data.map(({ name }) => name)}`;
  if (row.names !== names) {
    row.names = names;
    row.replaceChildren(...data.map(mountSlider));
  }
  data.forEach((slider, index) => describeSlider(row.children[index], slider));
  const update = () => [...row.children].forEach(showSlider);
  watch(row, update);
  update();
}

function mountSlider({ name }) {
  const element = Object.assign(document.createElement("div"), { innerHTML: SLIDER });
  const [label, range, box] = element.querySelectorAll("label, input");
  element.dataset.slider = name;
  label.htmlFor = range.id = `slider-${name}`;
  range.oninput = () => {
    element.querySelector("small")?.remove();
    move(name, element.slider.stops[range.value]);
  };
  range.onpointerdown = grab;
  range.onkeydown = () => (viewer.keysRestAt = performance.now() + KEYS_REST_MS);
  box.oninput = () => (element.editing = true);
  box.onchange = () => {
    element.editing = false;
    enter(name, box.value);
  };
  // Typing the same text again is no change, but it should still clear a warning.
  box.onkeyup = ({ key }) => key === "Enter" && element.editing && box.onchange();
  box.onblur = () => {
    element.editing = false;
    showSlider(element);
  };
  return element;
}

function describeSlider(element, slider) {
  const [label, range, box] = element.querySelectorAll("label, input");
  const [, symbol, meaning] = slider.label.match(/^(?:([^\s,]{1,3})[\s,·]+)?(.*)$/);
  if (element.slider?.label !== slider.label) {
    label.children[0].textContent = symbol ?? "";
    label.children[1].textContent = meaning;
    label.title = slider.help;
  }
  range.ariaLabel = slider.label;
  range.max = slider.stops.length - 1;
  box.ariaLabel = `Type ${slider.label}`;
  element.slider = slider;
  slidersOnPage.set(slider.name, element);
}

function showSlider(element) {
  const { name, stops, shown } = element.slider;
  const [, range, box] = element.children;
  const stop = stops.indexOf(valueOf(name));
  if (stop < 0) return; // the stops that hold this value are on their way
  range.value = stop;
  range.ariaValueText = shown[stop];
  range.style.setProperty("--filled", stop / (stops.length - 1));
  if (!element.editing) box.value = viewer.typed.get(name)?.value ?? shown[stop];
}

function grab() {
  viewer.dragging = true;
  const released = new AbortController();
  const release = () => {
    released.abort();
    viewer.dragging = false;
    notify();
  };
  for (const type of ["pointerup", "pointercancel", "touchend", "blur"]) {
    addEventListener(type, release, { signal: released.signal });
  }
}

// A stop is used at once. Python reads any other text, and adds its value to the stops.
function enter(name, text) {
  const element = slidersOnPage.get(name);
  const { stops, shown } = element.slider;
  const stop = stops.findIndex((value, index) => [value, shown[index]].includes(text.trim()));
  element.querySelector("small")?.remove();
  if (stop >= 0) return move(name, stops[stop]);
  if (viewer.tell) ask(name, text);
  else enterWithoutServer(element, text);
}

export const canEnterSize = () => Boolean(viewer.tell) || slidersOnPage.has("n");

// With no server, a page has results only at its stops. It takes the next, which keeps the guarantee.
export function enterSize(n) {
  const element = slidersOnPage.get("n");
  const stop = element?.slider.stops.find((each) => Number(each) >= n);
  if (viewer.tell) return element?.isConnected ? enter("n", String(n)) : ask("n", String(n));
  enter("n", stop);
  if (Number(stop) > n)
    addNote(element, "status", `This page rounds N up to ${Number(stop).toLocaleString("en")}.`);
}

function addNote(element, role, textContent) {
  element.append(Object.assign(document.createElement("small"), { role, textContent }));
}

function enterWithoutServer(element, text) {
  const { name, stops, shown, spellings } = element.slider;
  const stop = spellings.findIndex((each) => each.includes(text.replace(/\s/g, "")));
  if (stop >= 0) return move(name, stops[stop]);
  const note =
    `This page has results only for the steps of the slider, and “${text.slice(0, 40)}” ` +
    `is not one of them. The value stays at ${shown[stops.indexOf(valueOf(name))]}.`;
  addNote(element, "alert", note);
  showSlider(element);
}
