// Stacks the runs of ui/instrument/pile.py, and redraws the curve from the runs that are in the pile.
// `filling` is null for a full pile. Otherwise it has the `count` of runs so far, and how far the
// last of them has `fallen`, from 0 to 1.
import { frameOf } from "../charts/pixels.js";

const TALLEST = 0.86; // of the chart's height
// prettier-ignore
const DOT_SIZES = [[20, 1.35], [50, 1], [Infinity, 0.8]]; // up to so many runs: times the size of the type
const COUNT_HEIGHT = 0.97;

// Whether a run fails was decided in Python: `above` counts the stops of ε below its error.
const failsAt = ({ above }, { n, eps }, run) => above[n][run] > eps;

function failuresAmong(firstRuns, at, count) {
  let failures = 0;
  for (let run = 0; run < count; run++) failures += failsAt(firstRuns, at, run);
  return failures;
}

export function tallyOf(firstRuns, at, count) {
  const failures = failuresAmong(firstRuns, at, count);
  const [percent, interval, low, high] = firstRuns.tallies[count - 1][failures];
  return { failures, percent, interval, low, high };
}

// The part of a bar's width that lies on one side of ε. The last bar stands apart from the others.
function spanOf({ width, counts, eps }, bar, fails) {
  if (bar === counts.length - 1) return [(bar + 0.6) * width, (bar + 1.6) * width];
  const left = bar * width;
  const isCut = left + 0.001 * width < eps && eps < left + 0.999 * width;
  if (!isCut) return [left, left + width];
  return fails ? [eps, left + width] : [left, eps];
}

// The runs that fail are those furthest to the right.
function barsOf(bars, fails) {
  const [x, y, tallest] = [[], [], Math.max(...bars.counts)];
  let unplaced = bars.failures;
  for (let bar = bars.counts.length - 1; bar >= 0; bar--) {
    const red = Math.min(unplaced, bars.counts[bar]);
    const count = fails ? red : bars.counts[bar] - red;
    unplaced -= red;
    if (!count) continue;
    const [from, to] = spanOf(bars, bar, fails);
    const [left, right] = [from + 0.06 * (to - from), to - 0.06 * (to - from)];
    const isStacked = fails && bar === bars.counts.length - 1; // ε may lie beyond an axis that is held
    const base = isStacked ? (TALLEST * (bars.counts[bar] - red)) / tallest : 0;
    const top = base + Math.max((TALLEST * count) / tallest, 0.008); // even one run can be seen
    x.push(left, right, right, left, left, null);
    y.push(base, base, top, top, base, null);
  }
  return { x, y };
}

// Errors beyond the end of the axis all stand at the last bar.
function placeOf({ width, counts }, error) {
  const end = (counts.length - 1) * width;
  return error > end * (1 + 1e-6) ? end + 1.1 * width : error;
}

// Each dot stands at its own error, in the lowest row that has room for it.
function dotsOf({ bars, firstRuns, at, filling }, { across, up }, size) {
  const rows = [];
  const dots = firstRuns.errors[at.n].slice(0, filling.count).map((error, run) => {
    const x = placeOf(bars, error);
    const pixel = across(x);
    let row = rows.findIndex((others) => others.every((other) => Math.abs(other - pixel) >= size));
    if (row < 0) row = rows.push([]) - 1;
    rows[row].push(pixel);
    return { fails: failsAt(firstRuns, at, run), x, row };
  });
  const step = Math.min((size + 1) / (up(0) - up(1)), TALLEST / rows.length);
  const first = size / 2 / (up(0) - up(1));
  return dots.map(({ row, ...dot }, run) => {
    const y = first + row * step;
    return { ...dot, y: run + 1 < dots.length ? y : y + (1 - y) * (1 - filling.fallen ** 2) };
  });
}

// Returns the dots. `shown` is the index of the run in the first picture.
export function drawPile(traces, layout, pile) {
  const { bars, firstRuns, at, filling, shown } = pile;
  const markHeight = makeRoomBelow(layout);
  const size = layout.font.size * DOT_SIZES.find(([most]) => (filling?.count ?? 0) <= most)[1];
  const dots = filling ? dotsOf(pile, frameOf(layout), size) : [];
  const shownError = filling && shown >= filling.count ? undefined : firstRuns?.errors[at.n][shown];
  const mark = (x, y, meta, label) => ({
    x: label ? [x] : [],
    y: label ? [y] : [],
    meta: { ...meta, label },
  });
  const beyond = placeOf(bars, Infinity);
  const roles = {
    bars: ({ meta }) => (filling ? { x: [], y: [] } : barsOf(bars, meta.fails)),
    dots: ({ meta, marker }) => {
      const own = dots.filter((dot) => dot.fails === meta.fails);
      return { x: own.map((dot) => dot.x), y: own.map((dot) => dot.y), marker: { ...marker, size } };
    },
    count: ({ meta }) => mark(beyond, COUNT_HEIGHT, meta, countOf(pile)),
    more: ({ meta }) => {
      const bar = (TALLEST * bars.counts.at(-1)) / Math.max(...bars.counts);
      const top = filling ? Math.max(0, ...dots.map(({ x, y }) => (x === beyond ? y : 0))) : bar;
      return mark(beyond, top, meta, top ? bars.more : "");
    },
    shown: ({ meta }) =>
      mark(placeOf(bars, shownError), markHeight, meta, shownError === undefined ? "" : `run ${shown + 1}`),
  };
  for (const trace of traces) Object.assign(trace, roles[trace.meta?.role]?.(trace));
  return dots;
}

// One line of text under the pile, however low the chart is. Returns its middle.
function makeRoomBelow(layout) {
  const [{ range }, line] = [layout.yaxis, layout.font.size + 8];
  range[0] = (-range[1] * line) / Math.max(frameOf(layout).height - line, line);
  return range[0] / 2;
}

function countOf({ bars, firstRuns, at, filling }) {
  const count = filling?.count ?? bars.counts.reduce((sum, each) => sum + each);
  const failures = filling ? failuresAmong(firstRuns, at, count) : bars.failures;
  return count ? `${failures.toLocaleString("en")} of ${count.toLocaleString("en")} fail` : "";
}

export function drawCurveSoFar(traces, { yaxis }, { firstRuns, stops, at, count, against }) {
  const tally = count ? tallyOf(firstRuns, at, count) : null;
  const shareAt = (x) => {
    const stop = stops[against].findIndex((each) => Math.abs(each - x) <= 1e-6 * x);
    return count && stop >= 0 ? failuresAmong(firstRuns, { ...at, [against]: stop }, count) / count : null;
  };
  // A log axis has no 0. As in a full pile, the marked point is then the interval's upper end.
  const isUnseen = yaxis.type === "log" && tally?.failures === 0;
  const roles = {
    "all runs": () => ({ x: [], y: [] }),
    shares: ({ x }) => ({ y: x.map(shareAt) }),
    interval: () => ({ y: tally && !isUnseen ? [tally.low, tally.high] : [null, null] }),
    marked: ({ x, meta }) => ({
      y: isUnseen ? [tally.high] : x.map(shareAt),
      meta: {
        ...meta,
        label: isUnseen ? `none fail: below ${tally.interval.split(" to ")[1]}` : (tally?.percent ?? ""),
      },
    }),
  };
  for (const trace of traces) Object.assign(trace, roles[trace.meta?.role]?.(trace));
}
