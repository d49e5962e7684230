// Where a figure's traces fall on the screen, worked out before Plotly draws them.

const CELL = 4; // pixels: the grid on which ink is recorded
const STEP = 4; // pixels between the points that stand for a line
const MOST_STEPS = 1000; // of one piece of a line, which may end far beyond the axis
const [BLANK, UNNAMED, SHARED] = [0, 254, 255]; // any other cell holds its trace's index + 1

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
export function pixelsOf({ x, y, mode }, { width, height, across, up }) {
  const points = [];
  const add = (a, b) => a >= -1 && a <= width + 1 && b >= -1 && b <= height + 1 && points.push([a, b]);
  let [lastX, lastY] = [NaN, NaN];
  for (let i = 0; mode !== "text" && i < (x?.length ?? 0); i++) {
    const nextX = across(x[i] ?? NaN);
    const nextY = Math.min(Math.max(up(y[i] ?? NaN), -height), 2 * height);
    const length = Math.hypot(nextX - lastX, nextY - lastY);
    if (mode !== "lines" || !Number.isFinite(length)) add(nextX, nextY);
    else if (Math.min(lastX, nextX) <= width) {
      const steps = Math.ceil(length / STEP);
      for (let step = 1; step <= Math.min(steps, MOST_STEPS); step++)
        add(lastX + ((nextX - lastX) * step) / steps, lastY + ((nextY - lastY) * step) / steps);
    }
    [lastX, lastY] = [nextX, nextY];
  }
  return points;
}

export const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

// From a box to the nearest point of a path.
export function distance({ left, top, width, height }, path) {
  let least = Infinity;
  for (const [x, y] of path) {
    const [dx, dy] = [Math.max(left - x, x - left - width, 0), Math.max(top - y, y - top - height, 0)];
    least = Math.min(least, dx * dx + dy * dy);
  }
  return Math.sqrt(least);
}

// Which trace has drawn on each part of the plotting area.
export class Ink {
  constructor({ width, height }) {
    [this.columns, this.rows] = [width, height].map((side) => Math.ceil(Math.max(side, 0) / CELL) + 1);
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  // `index` is null for a trace that has no label, and so cannot be taken for a label's own.
  add(path, radius, index) {
    const own = index === null ? UNNAMED : index + 1;
    const mark = (cell) => {
      const old = this.cells[cell];
      if (old === BLANK || old === UNNAMED) this.cells[cell] = own;
      else if (old !== own && own !== UNNAMED) this.cells[cell] = SHARED;
    };
    for (const [x, y] of path) this.each(x - radius, y - radius, x + radius, y + radius, mark);
  }

  // How many inked cells the box covers, and how near another labelled trace is, up to `reach`.
  around({ left, top, width, height }, index, reach) {
    const [right, bottom] = [left + width, top + height];
    let [covered, rival] = [0, reach];
    this.each(left - reach, top - reach, right + reach, bottom + reach, (cell, x, y) => {
      const owner = this.cells[cell];
      if (owner === BLANK) return;
      const [dx, dy] = [Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0)];
      if (!dx && !dy) covered++;
      if (owner !== UNNAMED && owner !== index + 1) rival = Math.min(rival, Math.sqrt(dx * dx + dy * dy));
    });
    return { covered, rival };
  }

  each(left, top, right, bottom, act) {
    const lastRow = Math.min(bottom / CELL, this.rows - 1);
    const lastColumn = Math.min(right / CELL, this.columns - 1);
    for (let row = Math.max(Math.floor(top / CELL), 0); row <= lastRow; row++) {
      for (let column = Math.max(Math.floor(left / CELL), 0); column <= lastColumn; column++)
        act(row * this.columns + column, (column + 0.5) * CELL, (row + 0.5) * CELL);
    }
  }
}
