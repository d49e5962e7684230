// Ticks that mark places on the axis across. They and their labels have a band under the data.
import { frameOf, overlap } from "./pixels.js";

const GAP = 4; // pixels between a tick and its label

// Gives each label a box, and the band its height: at least so many rows. Returns the rows.
export function placeTicks(labels, layout, measure, leastRows) {
  const { type, range } = layout.yaxis;
  const ceiling = labels[0].trace.y[1];
  const edge = type === "log" ? Math.log10(ceiling) : ceiling;
  if (edge < range[0]) return 0; // a zoom has left the band out of sight

  const { across, width, height } = frameOf(layout);
  const ticks = labels.flatMap((label) => inSight(label, across, width, measure));
  const rowHeight = measure("")[1];
  let [rows, boxes] = [leastRows - 1, null];
  while (!boxes && rows < Math.max(ticks.length, leastRows)) boxes = arranged(ticks, ++rows, width, true);
  boxes ??= arranged(ticks, rows, width, false) ?? [];

  const band = Math.min(rows * rowHeight + 2, height / 2);
  range[0] = edge - ((range[1] - edge) * band) / (height - band);
  const { toData } = frameOf(layout);
  boxes.forEach((box, index) => {
    const { label } = ticks[index];
    const bottom = height - (rows - 1 - box.top) * rowHeight;
    label.box = { ...box, top: bottom - rowHeight - 1, height: rowHeight };
    label.trace.y = [toData(0, bottom)[1], ceiling];
  });
  return rows;
}

// A label whose tick is beyond the axis waits at its end.
function inSight(label, across, width, measure) {
  const x = across(label.trace.x[0]);
  if (x > width + 1) label.words += " →";
  return x < -1 ? [] : [{ label, x: Math.min(x, width), length: measure(label.words)[0] }];
}

// A box for each tick, counted in rows from the top. A tick hangs down to its label's row.
// If `isStrict`, no tick passes through another's label, or between a label and its own tick.
function arranged(ticks, rows, width, isStrict, placed = []) {
  if (placed.length === ticks.length) return placed;
  const { x, length } = ticks[placed.length];
  const crosses = (tick, box) =>
    tick.top >= box.top && Math.abs(tick.x - box.middle) < box.width / 2 + GAP - 1;
  const sides = ticks.some((other) => other.x > x && other.x < x + 2 * length) ? [-1, 1] : [1, -1];
  for (let top = rows - 1; top >= 0; top--) {
    for (const side of sides) {
      const middle = x + side * (GAP + length / 2);
      const left = isStrict
        ? middle - length / 2
        : Math.max(Math.min(middle - length / 2, width - length), 0);
      const box = { x, side, middle, left, top, width: length, height: 1 };
      const clashes = (other) =>
        overlap(box, other) || (isStrict && (crosses(box, other) || crosses(other, box)));
      if (left < 0 || left + length > width || placed.some(clashes)) continue;
      const all = arranged(ticks, rows, width, isStrict, [...placed, box]);
      if (all) return all;
    }
  }
  return null;
}
