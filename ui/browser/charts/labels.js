// Writes each trace's label beside it, at the first place that covers no other label and no ink.

const CELL = 4; // pixels: the grid on which ink is recorded
const STEP = 4; // pixels between the points that stand for a line
const GAPS = [5, 16, 34]; // pixels between a label and its trace, the nearest first
const ANCHORS = 14; // places along a trace that are tried
// prettier-ignore
const [LEVEL, AROUND] = [[[1, 0], [-1, 0]], [[1, -1], [1, 0], [0, -1], [-1, 1], [-1, 0], [0, 1], [-1, -1], [1, 1]]];

const ruler = globalThis.document?.createElement("canvas").getContext("2d");

// Each label is one more trace, which is there even while it is empty, so that a redraw is quick.
export function labelTraces(traces, layout) {
  const frame = frameOf(layout);
  const paths = traces.map((trace) => pixelsOf(trace, frame));
  const { size, family } = layout.font;
  ruler.font = `600 ${size + 1}px ${family}`;
  const measure = (words) => [ruler.measureText(words).width + 4, size + 4];
  const ink = inkOf(paths, traces, frame);
  const taken = traces.flatMap((trace) => (trace.mode === "text" ? boxesOfText(trace, frame, measure) : []));

  const wanted = traces.flatMap((trace, index) => {
    const { label: words = trace.name, ...options } = trace.meta ?? {};
    return words === undefined ? [] : [{ words, options, trace, path: paths[index], x: [null], y: [null] }];
  });
  // A point or a tick has few places for its label, so it chooses before a curve does.
  const urgency = ({ options }) => (options.first ? 0 : options.level ? 1 : 2);
  for (const label of [...wanted].sort((a, b) => urgency(a) - urgency(b))) {
    if (label.options.beyond && !label.path.length && frame.across(label.trace.x[0]) > 0) {
      label.path = [[frame.width, frame.up(label.trace.y[0]) - size]];
      label.words += " →";
    }
    const box = label.words && freeBox(label, measure(label.words), { frame, ink, taken });
    if (!box) continue;
    taken.push(box);
    [label.x, label.y] = frame
      .toData(box.left + box.width / 2, box.top + box.height / 2)
      .map((each) => [each]);
  }
  return wanted.map(({ words, trace, x, y }) => ({
    ...{ type: "scatter", mode: "text", hoverinfo: "skip", showlegend: false, x, y, text: [words] },
    textfont: { color: colourOf(trace), size: size + 1, weight: 600 },
    meta: { isLabel: true },
  }));
}

function colourOf({ fillcolor, marker, line }) {
  return (fillcolor ?? marker?.color ?? line.color).replace(/[\d.]+\)$/, "1)");
}

// Between the data and the pixels of the plotting area.
export function frameOf({ width, height, margin, xaxis, yaxis }) {
  const span = ({ range }) => Math.abs(range[1] - range[0]);
  [width, height] = [width - margin.l - margin.r, height - margin.t - margin.b];
  if (yaxis.scaleanchor) {
    const unit = Math.min(width / span(xaxis), height / span(yaxis));
    [width, height] = [unit * span(xaxis), unit * span(yaxis)];
  }
  const share = ({ type, range }, value) =>
    ((type === "log" ? Math.log10(value) : value) - range[0]) / (range[1] - range[0]);
  const value = ({ type, range }, part) => {
    const plain = range[0] + part * (range[1] - range[0]);
    return type === "log" ? 10 ** plain : plain;
  };
  return {
    width,
    height,
    across: (x) => share(xaxis, x) * width,
    up: (y) => (1 - share(yaxis, y)) * height,
    toData: (x, y) => [value(xaxis, x / width), value(yaxis, 1 - y / height)],
  };
}

// The trace's points that are in sight. A line also has points between its corners.
function pixelsOf({ x, y, mode }, { width, height, across, up }) {
  const points = [];
  const add = (a, b) => a >= -1 && a <= width + 1 && b >= -1 && b <= height + 1 && points.push([a, b]);
  let last = null;
  for (let i = 0; mode !== "text" && i < (x?.length ?? 0); i++) {
    const next = [across(x[i] ?? NaN), Math.max(up(y[i] ?? NaN), -height)];
    if (!next.every(Number.isFinite)) last = null;
    else if (mode !== "lines" || !last) add(...(last = next));
    else {
      if (last[0] > width && next[0] > width) continue;
      const steps = Math.min(Math.ceil(Math.hypot(next[0] - last[0], next[1] - last[1]) / STEP), 1000);
      for (let step = 1; step <= steps; step++)
        add(...last.map((from, k) => from + ((next[k] - from) * step) / steps));
      last = next;
    }
  }
  return points;
}

function inkOf(paths, traces, { width, height }) {
  const columns = Math.ceil(width / CELL) + 2;
  const cells = new Uint8Array(columns * (Math.ceil(Math.max(height, 0) / CELL) + 2));
  const each = (left, top, right, bottom, act) => {
    for (let row = Math.max(Math.floor(top / CELL), 0); row <= bottom / CELL; row++) {
      for (let column = Math.max(Math.floor(left / CELL), 0); column <= right / CELL; column++)
        act(row * columns + column);
    }
  };
  paths.forEach((path, index) => {
    const { marker } = traces[index];
    if (marker?.color.endsWith(",0)")) return;
    const radius = (marker?.size ?? 0) / 2;
    for (const [x, y] of path)
      each(x - radius, y - radius, x + radius, y + radius, (cell) => (cells[cell] = 1));
  });
  return ({ left, top, width, height }) => {
    let count = 0;
    each(left + 2, top + 2, left + width - 2, top + height - 2, (cell) => (count += cells[cell] ?? 0));
    return count;
  };
}

function boxesOfText({ x, y, text, textposition }, frame, measure) {
  const shift = (before, after) =>
    textposition.includes(before) ? 1 : textposition.includes(after) ? 0 : 0.5;
  return text.map((words, i) => {
    const [width, height] = measure(words);
    const [left, top] = [
      frame.across(x[i]) - shift("left", "right") * width,
      frame.up(y[i]) - shift("top", "bottom") * height,
    ];
    return { left, top, width, height };
  });
}

const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

function freeBox({ path, options }, [width, height], { frame, ink, taken }) {
  const { along = 0.4, level } = options;
  const shares = Array.from(
    { length: Math.min(ANCHORS, path.length) },
    (_, i) => i / (Math.min(ANCHORS, path.length) - 1 || 1),
  );
  shares.sort((a, b) => Math.abs(a - along) - Math.abs(b - along));
  let best = null;
  for (const [ring, gap] of GAPS.entries()) {
    for (const share of shares) {
      const [x, y] = path[Math.round(share * (path.length - 1))];
      const away = gap + (path.length === 1 ? 4 : 0);
      for (const [right, down] of level && !ring ? LEVEL : AROUND) {
        const [left, top] = [
          x + right * away + ((right - 1) * width) / 2,
          y + down * away + ((down - 1) * height) / 2,
        ];
        const box = { left, top, width, height };
        const isInside = left >= 0 && top >= 0 && left + width <= frame.width && top + height <= frame.height;
        if (!isInside || taken.some((other) => overlap(box, other))) continue;
        box.cost = ink(box) + 3 * ring;
        if (box.cost === 3 * ring && !(best?.cost <= box.cost)) return box;
        if (!(best?.cost <= box.cost)) best = box;
      }
    }
  }
  return best;
}
