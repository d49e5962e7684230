// One run, the pile of runs and the curve, with their words. All of it is looked up in tables from Python.
import { mountChart, parseForTheme, showPicture, unmountChart } from "../charts/chart.js";
import { lookUp } from "../charts/lookup.js";
import { ask, differences, notify, valueOf, viewer, watch } from "../state/values.js";
import { addRuns, runButtons, showAllRuns, showRun } from "./filling.js";
import { drawCurveSoFar, drawPile } from "./pile.js";
import { showPins } from "./pins.js";
import { showWords } from "./words.js";

const WORDS = `
  <div class="readouts">
    <p data-readout="simulated"><span>Simulated</span> <b></b> <small></small></p>
    <p data-readout="exact"><span>Exact</span> <b></b> <small></small></p>
    <p data-readout="bound"><span>Bound</span> <b></b> <small></small></p>
    <p data-readout="formula"><b translate="no"></b> <small></small></p>
  </div>
  <div class="conclusion"><p data-readout="verdict"></p><button class="pac-button reveal" hidden></button></div>`;
const PANEL_PLACES = {
  run: '[data-chart="run"]',
  pile: '[data-chart="pile"]',
  curve: '[data-chart="failures"]',
  readouts: '.readouts > :not([data-readout="formula"])',
  formula: '[data-readout="formula"]',
  verdict: ".conclusion",
};
const CAPTIONS = {
  dots: "Each dot is one run. A red run fails.",
  bars: "Each bar counts runs. The red runs fail.",
  curve: "The red point is the share of red runs. Its line is the 95% interval.",
};
const NAME_LENGTH = 64;
const TABLES_KEPT = 3;

const tablesByName = new Map();

export function receiveTables({ data: bytes }) {
  const name = new TextDecoder().decode(bytes.subarray(0, NAME_LENGTH));
  if (!tablesByName.has(name)) unpackTables(name, bytes.subarray(NAME_LENGTH));
}

export const unzipped = (bytes) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();

export async function unpackTables(name, bytes) {
  tablesByName.set(name, { json: await unzipped(bytes) });
  for (const old of [...tablesByName.keys()].slice(0, -TABLES_KEPT)) tablesByName.delete(old);
  notify();
}

export function renderInstrument({ parentElement: root, data }) {
  const instrument = (root.instrument ??= mountInstrument(root, data.help));
  if (data.lateRun !== instrument.lateRun?.json) instrument.lateRun = data.lateRun && { json: data.lateRun };
  Object.assign(instrument, { data, now: data.now && { json: data.now } });
  watch(instrument.element, instrument.update);
  instrument.update();
  return () => Object.values(instrument.charts).forEach(unmountChart);
}

function mountInstrument(root, help) {
  const element = Object.assign(document.createElement("section"), { className: "pac-instrument" });
  root.append(element);
  const charts = Object.fromEntries(
    ["run", "pile", "failures"].map((key) => [key, mountChart(element, key)]),
  );
  element.insertAdjacentHTML("beforeend", WORDS);
  for (const [name, meaning] of Object.entries(help))
    element.querySelector(`[data-readout="${name}"]`).title = meaning;
  element.querySelector(".reveal").onclick = ({ target }) => ask(target.value, "1");

  const instrument = { element, charts, earlyPresses: [], update: () => showInstrument(instrument) };
  charts.pile.frame.querySelector("figcaption").append(...runButtons(instrument));
  charts.pile.plot.onclick = (event) => showNearestRun(instrument, event);
  if (viewer.tell)
    charts.failures.frame.querySelector("figcaption").append((instrument.axisButton = axisSwitch()));
  return instrument;
}

function axisSwitch() {
  const button = Object.assign(document.createElement("button"), { className: "pac-button" });
  button.onclick = () => ask("against", button.value);
  return button;
}

// Where the sliders stand in these tables, if the tables hold the values on screen.
function positionIn(tables, { link, followsRun, maxN }) {
  const at = {};
  // A broken experiment may stop before the slider does.
  const used = (name) => (name === "n" && valueOf(name) > maxN ? String(maxN) : valueOf(name));
  for (const [name, stops] of Object.entries(tables.stops)) at[name] = stops.indexOf(used(name));
  const isKnown = (name) => (name in at || (name === "run" && followsRun)) && !viewer.typed.has(name);
  return differences(link).every(isKnown) && !Object.values(at).includes(-1) ? at : null;
}

function showInstrument(instrument) {
  const { element, data } = instrument;
  const dark = viewer.dark && !viewer.printing;
  const parsed = (source) => source && parseForTheme(source, dark, data.look);
  const whole = parsed(tablesByName.get(data.tables));
  const fitting = (tables) => (tables && positionIn(tables, data) ? tables : null);
  const runs = `${data.runs} ${viewer.visit}`;
  if (runs !== instrument.runs) showAllRuns(instrument);
  // Only the whole tables hold the single runs, so a pile that is partly filled waits for them.
  const tables = fitting(whole) ?? (instrument.filling ? null : fitting(parsed(instrument.now)));
  element.toggleAttribute("data-instant", Boolean(whole));
  element.ariaBusy = String(!tables);
  if (!tables) return;

  if (!tables.firstRuns) showAllRuns(instrument);
  Object.assign(instrument, { runs, tables, at: positionIn(tables, data) });
  const number = data.followsRun ? valueOf("run") : Object.keys(tables.runs)[0];
  const run = tables.runs[number] ?? (tables === whole && parsed(instrument.lateRun)?.[number]);
  choosePanels(instrument, run);
  showChanges(instrument, { run, number, dark, isWhole: tables === whole });
  if (tables.firstRuns) for (const count of instrument.earlyPresses.splice(0)) addRuns(instrument, count);
}

function choosePanels(instrument, run) {
  const { element, data, tables, charts } = instrument;
  const has = (panel) => data.panels.includes(panel);
  charts.run.frame.hidden = !has("run");
  charts.pile.frame.hidden = !has("pile") || !tables.pictures.pile;
  charts.failures.frame.hidden = !has("curve");
  element.querySelector(".conclusion").hidden = !has("verdict");
  for (const [panel, selector] of Object.entries(PANEL_PLACES)) {
    const waits = data.laterPanels.includes(panel);
    for (const place of element.querySelectorAll(selector)) place.classList.toggle("later", waits);
  }
  instrument.hasRun = has("run") && Boolean(run);
  // The server draws a later run, and server.js asks for what is outdated and in sight.
  charts.run.frame.toggleAttribute("data-result", has("run") && !run);
}

// A panel is left alone unless what it shows has changed, so an animation that is playing goes on.
function showChanges(instrument, { run, number, dark, isWhole }) {
  const { data, tables, at, charts, filling } = instrument;
  const { look, notes, panels, gestures } = data;
  const { visit, dragging, printing } = viewer;
  const occasion = [data.tables, isWhole, look, notes, panels, at, visit, dark, dragging, printing];
  const isNew = (part, ...more) => {
    const before = instrument[part];
    return (instrument[part] = JSON.stringify([occasion, more])) !== before;
  };
  const options = { at, dark, look, notes: [...notes, ...lookUp(tables.notes, at)] };
  if (instrument.hasRun && isNew("shownRun", number, gestures))
    showPicture(charts.run, run, { ...options, gestures });
  if (isNew("shownCount", filling?.count, data.reveal)) {
    showWords(instrument, at);
    if (!charts.failures.frame.hidden) showCurve(instrument, options);
  }
  if (!charts.pile.frame.hidden && isNew("shownPile", filling, number, instrument.unpictured))
    showPile(instrument, options, number);
}

function showPile(instrument, options, number) {
  const { charts, tables, filling, data, at } = instrument;
  const pile = { firstRuns: tables.firstRuns, at, filling, shown: data.followsRun ? number - 1 : null };
  charts.pile.adjust = (traces, layout) => {
    instrument.dots = drawPile(traces, layout, { ...pile, bars: charts.pile.data.bars });
  };
  const usual = filling ? CAPTIONS.dots : CAPTIONS.bars;
  const caption = instrument.unpictured ? `Only the live app can draw run ${instrument.unpictured}.` : usual;
  showPicture(charts.pile, tables.pictures.pile, { ...options, caption });
}

function showCurve({ charts, tables, filling, data, at, axisButton }, options) {
  const { firstRuns, stops, pictures } = tables;
  const { against } = data;
  charts.failures.adjust = !filling
    ? null
    : (traces, layout) =>
        drawCurveSoFar(traces, layout, { firstRuns, stops, at, count: filling.count, against });
  const notes = filling
    ? [...options.notes, `The simulated points show only the first ${filling.count} runs.`]
    : options.notes;
  showPicture(charts.failures, pictures.failures, {
    ...options,
    notes,
    caption: charts.pile.frame.hidden ? "" : CAPTIONS.curve,
  });
  showPins(charts.failures);
  const [value, symbol] = against === "n" ? ["eps", "ε"] : ["n", "N"];
  if (axisButton && axisButton.value !== value)
    Object.assign(axisButton, { value, textContent: `Put ${symbol} on the x-axis` });
}

// In a full pile, the nearest of the first runs.
function showNearestRun(instrument, { clientX, clientY }) {
  const { charts, tables, dots, at, filling } = instrument;
  const { xaxis, yaxis } = charts.pile.plot._fullLayout ?? {};
  if (!xaxis || !tables.firstRuns) return;
  const { left, top } = charts.pile.plot.getBoundingClientRect();
  const across = (x) => left + xaxis._offset + xaxis.d2p(x) - clientX;
  const distances = filling
    ? dots.map(({ x, y }) => Math.hypot(across(x), top + yaxis._offset + yaxis.d2p(y) - clientY))
    : tables.firstRuns.errors[at.n].map((error) => Math.abs(across(error)));
  if (distances.length) showRun(instrument, distances.indexOf(Math.min(...distances)));
}
