// Stacks the runs of ui/instrument/pile.py, and redraws the curve from the runs that are in the pile.
// `filling` is null for a full pile. Otherwise it has the `count` of runs so far, and how far the
// last of them has `fallen`, from 0 to 1.

const TALLEST = 0.86; // of the chart's height
const DOT_PX = 12;
const MARK_HEIGHT = -0.055;

// Whether a run fails was decided in Python: `above` counts the stops of ε below its error.
const failsAt = ({ above }, { n, eps }, run) => above[n][run] > eps;

export function failuresAmong(firstRuns, at, count) {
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
  const left = (bar === counts.length - 1 ? bar + 0.6 : bar) * width;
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
    const height = Math.max((TALLEST * count) / tallest, 0.008); // even one run can be seen
    x.push(left, right, right, left, left, null);
    y.push(0, 0, height, height, 0, null);
  }
  return { x, y };
}

// Each dot lands on top of the earlier ones in its bar.
export function dotsOf(bars, firstRuns, at, count, heightPx) {
  const [heights, edge] = [new Map(), bars.eps / bars.width];
  const dots = firstRuns.errors[at.n].slice(0, count).map((error, run) => {
    const fails = failsAt(firstRuns, at, run);
    const own = Math.max(Math.ceil(error / bars.width - 1e-4) - 1, 0);
    // The errors are rounded, which must not carry a dot across the line.
    const bar = fails ? Math.max(own, Math.floor(edge + 1e-4)) : Math.min(own, Math.ceil(edge - 1e-4) - 1);
    const [left, right] = spanOf(bars, Math.min(bar, bars.counts.length - 1), fails);
    const x = (left + right) / 2;
    heights.set(x, (heights.get(x) ?? 0) + 1);
    return { run, fails, x, level: heights.get(x) - 0.5 };
  });
  const step = Math.min((1.3 * DOT_PX) / heightPx, TALLEST / Math.max(...heights.values()));
  return dots.map((dot) => ({ ...dot, y: dot.level * step }));
}

export function drawPile(traces, { bars, firstRuns, at, filling, shown, heightPx }) {
  const dots = filling ? dotsOf(bars, firstRuns, at, filling.count, heightPx) : [];
  const last = dots.at(-1);
  if (last) last.y += (1 - last.y) * (1 - filling.fallen ** 2);
  const all = bars.counts.reduce((sum, count) => sum + count);
  const [failures, count] = filling
    ? [dots.filter((dot) => dot.fails).length, dots.length]
    : [bars.failures, all];
  const end = bars.width * bars.counts.length;
  const shownAt = filling ? dots[shown]?.x : firstRuns?.errors[at.n][shown];
  const roles = {
    bars: ({ fails }) => (filling ? { x: [], y: [] } : barsOf(bars, fails)),
    dots: ({ fails }) => {
      const own = dots.filter((dot) => dot.fails === fails);
      return { x: own.map((dot) => dot.x), y: own.map((dot) => dot.y) };
    },
    count: (meta) => {
      const label = count ? `${failures.toLocaleString("en")} of ${count.toLocaleString("en")} fail` : "";
      return { x: [Math.min(bars.eps + 1.5 * bars.width, end)], y: [0.62], meta: { ...meta, label } };
    },
    shown: (meta) => {
      const x = shownAt === undefined ? [] : [Math.min(shownAt, end)];
      return { x, y: x.map(() => MARK_HEIGHT), meta: { ...meta, label: `run ${shown + 1}`, level: true } };
    },
  };
  for (const trace of traces) Object.assign(trace, roles[trace.meta?.role]?.(trace.meta));
  return dots;
}

export function drawCurveSoFar(traces, { firstRuns, stops, at, count, against }) {
  const tally = count ? tallyOf(firstRuns, at, count) : null;
  const shareAt = (x) => {
    const stop = stops[against].findIndex((each) => Math.abs(each - x) <= 1e-6 * x);
    return count && stop >= 0 ? failuresAmong(firstRuns, { ...at, [against]: stop }, count) / count : null;
  };
  const roles = {
    "all runs": () => ({ x: [], y: [] }),
    shares: ({ x }) => ({ y: x.map(shareAt) }),
    interval: () => ({ y: [tally?.low ?? null, tally?.high ?? null] }),
    marked: ({ x, meta }) => ({ y: x.map(shareAt), meta: { ...meta, label: tally?.percent ?? "" } }),
  };
  for (const trace of traces) Object.assign(trace, roles[trace.meta?.role]?.(trace));
}
