// Draws a figure into a lasting element, so that each change is an update in place.
import { placeHandles } from "./gestures.js";
import { plotlyArrives } from "../frame/libraries.js";
import { drawPile } from "../instrument/pile.js";
import { addLabels, hasLabels } from "./labels.js";
import { lookUpPicture, withVariables } from "./lookup.js";
import { loadAnimation, tracesNow } from "./play.js";
import { redraw } from "./redraw.js";
import { viewer, watch } from "../state/values.js";

const LARGE_SCREEN = "screen and (min-width: 1800px) and (min-height: 900px)"; // as in frame.css
const SKELETON = `
  <figcaption><b></b></figcaption>
  <div class="plot" role="img" translate="no"></div>
  <p class="caption"></p>`;
const OUT_OF_SIGHT_MS = 400;
const ON_PAPER = { width: 660, height: 320 }; // as in print.css

// A chart that the server draws.
export function renderChart({ parentElement: root, data: json }) {
  const update = () => {
    const dark = viewer.dark && !viewer.printing;
    const occasion = [dark, viewer.printing, viewer.visit].join();
    if (json === root.json && occasion === root.occasion) return;
    const { key, look, notes } = JSON.parse(json);
    const { picture, gestures } = parseForTheme({ json }, dark, look);
    Object.assign(root, { json, occasion, view: root.view ?? mountChart(root, key) });
    root.view.adjust = picture.bars && ((traces, layout) => drawPile(traces, layout, { bars: picture.bars }));
    showPicture(root.view, picture, { at: {}, dark, look, gestures, notes });
  };
  watch(root, update);
  update();
  return () => unmountChart(root.view);
}

export function mountChart(root, key) {
  const frame = Object.assign(document.createElement("figure"), { innerHTML: SKELETON });
  frame.className = "pac-chart";
  frame.dataset.chart = key;
  root.append(frame);
  const view = (frame.view = { key, frame, plot: frame.querySelector(".plot") });
  // Asking for the size at each redraw would make the browser lay the page out an extra time.
  view.resizes = new ResizeObserver(([{ contentRect }]) => {
    view.size = { width: contentRect.width, height: contentRect.height };
    draw(view);
  });
  view.resizes.observe(view.plot);
  view.visibility = new IntersectionObserver((seen) => {
    view.away = !seen.at(-1).isIntersecting;
    if (!view.away && view.later) draw(view);
  });
  view.visibility.observe(frame);
  return view;
}

export function unmountChart(view) {
  clearTimeout(view.settling);
  view.resizes.disconnect();
  view.visibility.disconnect();
  window.Plotly?.purge(view.plot);
}

// `at` is where the sliders stand in the picture's tables.
export async function showPicture(view, picture, options) {
  const { dark, look, gestures, notes, caption } = options;
  const identity = `${viewer.visit}/${look.identity}`;
  if (identity !== view.identity) Object.assign(view, { identity, hidden: new Set(), zoom: {} });
  Object.assign(view, { at: steadyPosition(view, picture, options), picture, dark, look, gestures, notes });
  view.data = lookUpPicture(picture, view.at);
  view.data.caption ||= caption ?? "";
  if (look.large || matchMedia(LARGE_SCREEN).matches) enlarge(view.data.figure);
  view.frame.querySelector("b").textContent = view.data.title;
  view.frame.querySelector(".caption").textContent = view.data.caption;
  view.plot.ariaLabel = `${view.data.title} ${view.data.finding}`;
  loadAnimation(view, draw);
  if (!window.Plotly) await plotlyArrives();
  if (!window.Plotly) {
    view.plot.textContent = "The chart library did not load. Reload the page to try again.";
    return;
  }
  // A chart out of sight waits until the hand is still, which leaves the time to those in sight.
  clearTimeout(view.later);
  if (view.away && !viewer.printing) view.later = setTimeout(() => draw(view), OUT_OF_SIGHT_MS);
  else draw(view);
}

// The axes hold still under a moving hand, and until the keys rest. Only points are then redrawn.
function steadyPosition(view, picture, options) {
  const wait = picture.animation ? 0 : viewer.keysRestAt - performance.now();
  const wanted = withVariables(picture, options.at);
  clearTimeout(view.settling);
  view.isHeld = picture === view.picture && (viewer.dragging || wait > 0);
  view.settling = null;
  if (!view.isHeld) return wanted;
  const held = withVariables(picture, options.at, view.at);
  if (!viewer.dragging && JSON.stringify(held) !== JSON.stringify(wanted))
    view.settling = setTimeout(() => showPicture(view, picture, options), wait);
  return held;
}

function draw(view) {
  const { plot, data } = view;
  const size = viewer.printing ? ON_PAPER : view.size;
  clearTimeout(view.later);
  view.later = null;
  if (!plot.isConnected || !data || !size?.width || !window.Plotly) return;
  const layout = {
    ...structuredClone(data.figure.layout),
    ...size,
    // On a touch screen a swipe must scroll the page.
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom",
  };
  layout.font.family = view.font ??= getComputedStyle(plot).fontFamily;
  if (size.width < 420) layout.legend.font = { size: 11 };
  if (layout.yaxis.scaleanchor && size.width > 1.35 * size.height) moveLegendAside(layout, size);
  for (const [axis, { type, range }] of Object.entries(view.zoom)) {
    if (layout[axis].type === type) layout[axis].range = [...range];
  }
  const traces = tracesNow(view, size);
  view.adjust?.(traces, layout);
  for (const trace of traces) {
    if (view.hidden.has(trace.legendgroup)) trace.visible = "legendonly";
    if (trace.meta?.inside) keepInside(trace, layout.xaxis);
    // Plotly drops an empty trace, which would move the legend and need a full redraw.
    if (trace.x?.length === 0) Object.assign(trace, { x: [null], y: [null] });
  }
  if (hasLabels(traces, layout))
    view.tickRows = addLabels(traces, layout, (view.isHeld && view.tickRows) || 1);
  const first = !plot.data;
  redraw(plot, traces, layout);
  if (first) keepChoices(view);
  placeHandles(view);
}

// A square leaves room at its side, and can use the legend's row.
function moveLegendAside(layout, { width, height }) {
  if (!layout.showlegend) return;
  Object.assign(layout.legend, { orientation: "v", x: 1, y: 1, yanchor: "top" });
  Object.assign(layout.margin, { t: 6, r: 9 * layout.font.size });
  // The margins take the spare width, so that the legend stays next to the square.
  const { margin, xaxis, yaxis } = layout;
  const span = ({ range }) => Math.abs(range?.[1] - range?.[0]);
  const spare = width - margin.l - margin.r - ((height - margin.t - margin.b) * span(xaxis)) / span(yaxis);
  if (spare > 0) for (const side of "lr") margin[side] += spare / 2;
}

// A label lies on the side with more room. One whose place is off the axis waits at its end.
function keepInside(trace, { type, range: [left, right] }) {
  const place = type === "log" ? Math.log10(trace.x[0]) : trace.x[0];
  const side = place > left + 0.7 * (right - left) ? "left" : "right";
  trace.textposition = trace.textposition.replace("center", side);
  if (place <= right) return;
  trace.x = [type === "log" ? 10 ** right : right];
  trace.text = [`${trace.text[0]}→ `];
}

// Plotly's own memory of hidden traces and zoom fails when traces come and go or a range changes.
function keepChoices(view) {
  view.plot.on("plotly_legendclick", ({ data, curveNumber }) => {
    const name = data[curveNumber].legendgroup;
    if (!view.hidden.delete(name)) view.hidden.add(name);
    draw(view);
    return false;
  });
  view.plot.on("plotly_relayout", (changes) => {
    view.plot.look = null; // the axes are no longer those that redraw.js last drew
    for (const axis of ["xaxis", "yaxis"]) {
      if (`${axis}.range[0]` in changes) view.zoom[axis] = structuredClone(view.plot.layout[axis]);
    }
    if (hasLabels(view.plot.data, view.plot.layout)) draw(view);
  });
  view.plot.on("plotly_doubleclick", () => ((view.zoom = {}), draw(view)));
}

// Figures are written in light colours. A source keeps what has been parsed from it.
export function parseForTheme(source, dark, { toDark }) {
  if (source.dark !== dark) {
    const darkened = (all, rgb) => `rgba(${toDark[rgb] ?? rgb},`;
    const json = dark ? source.json.replace(/rgba\((\d+,\d+,\d+),/g, darkened) : source.json;
    Object.assign(source, { dark, parsed: JSON.parse(json) });
  }
  return source.parsed;
}

function enlarge({ data, layout }) {
  for (const { line, marker, textfont } of data) {
    if (line?.width) line.width *= 1.8;
    if (marker?.size) marker.size *= 1.3;
    if (textfont?.size) textfont.size *= 1.35;
  }
  const { font, xaxis, yaxis, margin } = layout;
  for (const type of [font, xaxis.title?.font, yaxis.title?.font]) if (type) type.size *= 1.35;
  for (const side of "lrtb") margin[side] *= 1.3;
}
