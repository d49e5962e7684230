// Writes each trace's label beside it, clear of other labels, of ink, and of other curves.
import { distance, frameOf, Ink, overlap, pixelsOf } from "./pixels.js";
import { placeTicks } from "./ticks.js";

const GAPS = [4, 14, 32]; // pixels between a label and its trace, the nearest first
const ANCHORS = 18; // places along a trace that are tried
const CLEARANCE = 10; // pixels by which any other curve should be further from a label than its own
const TIE = 1; // pixels: curves that lie on each other are equally near
const MISLEADING = 1000; // the cost of a place that is nearer to another curve: any other is better
// prettier-ignore
const [LEVEL, AROUND] = [[[1, 0], [-1, 0]], [[1, -1], [1, 0], [0, -1], [-1, 1], [-1, 0], [0, 1], [-1, -1], [1, 1]]];

const ruler = globalThis.document?.createElement("canvas").getContext("2d");

export const hasLabels = (traces, layout) => layout.meta?.labelled || traces.some(({ meta }) => meta?.label);

// Each label is one more trace, which is there even while it is empty, so that a redraw is quick.
// Returns the number of rows that the labels of ticks take, which is at least `leastRows`.
export function addLabels(traces, layout, leastRows) {
  // A narrow chart has no room for the large type of Present.
  const size = Math.min(layout.font.size + 1, Math.max(layout.width / 22, 14));
  const { family } = layout.font;
  ruler.font = `600 ${size}px ${family}`;
  const measure = (words) => [ruler.measureText(words).width + 4, Math.ceil(1.25 * size)];
  const labels = traces.flatMap((trace, index) => {
    const { label: words = layout.meta?.labelled ? trace.name : undefined, ...options } = trace.meta ?? {};
    return words === undefined ? [] : [{ words, options, trace, index }];
  });
  const ticks = labels.filter(({ options }) => options.tick);
  const rows = ticks.length && placeTicks(ticks, layout, measure, leastRows);
  const frame = frameOf(layout);
  placeBesideTraces(labels, traces, frame, measure);
  traces.push(...labels.map((label) => textTrace(label, frame, size, layout.meta?.halo)));
  return rows;
}

function placeBesideTraces(labels, traces, frame, measure) {
  const paths = traces.map((trace) => pixelsOf(trace, frame));
  const ink = inkOf(traces, paths, labels, frame);
  const taken = [
    ...labels.flatMap(({ box }) => box ?? []),
    ...traces.flatMap((trace) => (trace.mode === "text" ? boxesOfText(trace, frame, measure) : [])),
  ];
  const tick = labels.find(({ options }) => options.tick);
  const floor = Math.min(tick ? frame.up(tick.trace.y[1]) : Infinity, frame.height);
  for (const label of labels) label.path = paths[label.index];
  const curves = labels.filter(({ words, options, trace }) => words && !options.tick && trace.line?.width);
  const room = { width: frame.width, floor, ink, taken, curves };
  // A point has few places for its label, so it chooses before a curve does.
  const urgency = ({ options }) => (options.first ? 0 : options.level ? 1 : 2);
  const loose = labels.filter(({ words, options }) => words && !options.tick);
  for (const label of loose.sort((a, b) => urgency(a) - urgency(b))) {
    if (!label.path.length) waitAtEdge(label, frame);
    for (const words of [label.words, ...(label.options.shorter ?? [])]) {
      const box = bestBox(label, measure(words), room);
      if (box && !(label.box?.cost <= box.cost)) Object.assign(label, { words, box });
      if (box?.cost < MISLEADING) break;
    }
    if (label.box) taken.push(label.box);
  }
}

function inkOf(traces, paths, labels, frame) {
  const ink = new Ink(frame);
  traces.forEach(({ marker }, index) => {
    if (marker?.color.endsWith(",0)")) return;
    const isLabelled = labels.some((label) => label.index === index && label.words);
    ink.add(paths[index], (marker?.size ?? 0) / 2, isLabelled ? index : null);
  });
  return ink;
}

// For a trace that is out of sight, the label says where it is.
function waitAtEdge(label, { width, across, up }) {
  const { options, trace } = label;
  const heights = trace.y.filter((_, i) => across(trace.x[i]) >= 0 && across(trace.x[i]) <= width);
  if (options.above && heights.length && heights.every((y) => y > 1)) {
    label.words += ": above 100% ↑";
    label.path = Array.from({ length: ANCHORS }, (_, i) => [(width * i) / (ANCHORS - 1), 0]);
  } else if (options.beyond && across(trace.x[0]) > width) {
    label.words += " →";
    label.path = [[width, up(trace.y.at(-1))]];
  }
}

function boxesOfText({ x, y, text, textposition }, frame, measure) {
  const shift = (before, after) =>
    textposition.includes(before) ? 1 : textposition.includes(after) ? 0 : 0.5;
  return text.map((words, i) => {
    const [width, height] = measure(words);
    const left = frame.across(x[i]) - shift("left", "right") * width;
    return { left, top: frame.up(y[i]) - shift("top", "bottom") * height, width, height };
  });
}

// Points of the path, from the one that the label would like best.
function anchorsOf({ path, options: { along = 0.4 } }) {
  const count = Math.min(ANCHORS, path.length);
  return Array.from({ length: count }, (_, i) => i / (count - 1 || 1))
    .sort((a, b) => Math.abs(a - along) - Math.abs(b - along))
    .map((share) => path[Math.round(share * (path.length - 1))]);
}

// A label that is wider than the room at its side slides along, above or below its anchor.
function boxAt([x, y], [side, down], away, [width, height], room) {
  const wanted = x + side * away + ((side - 1) * width) / 2;
  const left = side ? wanted : Math.max(Math.min(wanted, room.width - width), 0);
  const top = y + down * away + ((down - 1) * height) / 2;
  const box = { left, top: down ? top : Math.max(top, 0), width, height, side };
  const isInside = left >= 0 && box.top >= 0 && left + width <= room.width && box.top + height <= room.floor;
  return isInside && !room.taken.some((other) => overlap(box, other)) ? box : null;
}

function bestBox(label, size, room) {
  const anchors = anchorsOf(label);
  let best = null;
  for (const [ring, gap] of GAPS.slice(0, label.options.close ? 1 : undefined).entries()) {
    const away = gap + (label.trace.marker?.size ?? 0) / 2;
    const least = 6 * ring;
    for (const anchor of anchors) {
      for (const direction of label.options.level && !ring ? LEVEL : AROUND) {
        if (best?.cost <= least) return best;
        const box = boxAt(anchor, direction, away, size, room);
        if (!box) continue;
        const reach = anchors.length > 1 ? away + CLEARANCE : 0;
        const { covered, rival } = room.ink.around(box, label.index, reach);
        box.cost = least + 2 * covered + (reach - rival) / 2;
        if (best?.cost <= box.cost) continue;
        if (rival < reach && isNearerToAnother(box, label, room.curves)) box.cost += MISLEADING;
        if (!(best?.cost <= box.cost)) best = box;
      }
    }
  }
  return best;
}

function isNearerToAnother(box, label, curves) {
  const own = distance(box, label.path) - (label.trace.marker?.size ?? 0) / 2;
  return curves.some((other) => other !== label && distance(box, other.path) < Math.max(own - TIE, 1));
}

// The text is fixed by the edge that faces its trace, so it stays there in a file of another size.
function textTrace({ words, trace, index, box }, frame, size, shadow) {
  const side = box?.side ?? 0;
  const left = box && box.left + ((1 - side) * box.width) / 2 + 2 * side;
  const [x, y] = box ? frame.toData(left, box.top + box.height / 2) : [null, null];
  const { fillcolor, marker, line } = trace;
  const color = (fillcolor ?? marker?.color ?? line.color).replace(/[\d.]+\)$/, "1)");
  return {
    ...{ type: "scatter", mode: "text", hoverinfo: "skip", showlegend: false, x: [x], y: [y], text: [words] },
    textposition: `middle ${["left", "center", "right"][side + 1]}`,
    textfont: { color, size, shadow, weight: 600 },
    meta: { labels: index },
  };
}
