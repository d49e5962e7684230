// Plotly.react works through every attribute of every trace, and then the axes and the legend.
// When only points have moved, this redraws them alone, with the Plotly code that would have.

const CONFIG = { displayModeBar: false, showTips: false, doubleClick: false };
const POINTS = ["x", "y", "text", "textposition"];

export function redraw(plot, traces, layout) {
  const style = ({ x, y, text, textposition, meta, ...rest }) => [rest, x?.length > 0];
  const look = JSON.stringify([layout, traces.map(style)]);
  const [before, points] = [plot.points, traces.map(pointsOf)];
  plot.points = points;
  if (look !== plot.look) {
    plot.look = look;
    return redrawAll(plot, traces, layout);
  }
  traces.forEach((trace, index) => {
    plot.data[index] = trace;
    if (points[index] !== before[index]) redrawTrace(plot, trace, index);
  });
  plot.emit("plotly_afterplot");
}

function redrawAll(plot, traces, layout) {
  const topMargin = plot._fullLayout?._size.t;
  Plotly.react(plot, traces, layout, CONFIG);
  // When a legend gains or loses a row, Plotly fits the margin but places the legend by the old one.
  if (topMargin && topMargin !== plot._fullLayout._size.t) Plotly.redraw(plot);
}

function pointsOf(trace) {
  return JSON.stringify(POINTS.map((key) => trace[key]));
}

// Plotly styles each marker anew. Markers that all look alike need only their places.
function moveMarkers(plot, { uid, mode, marker, cliponaxis }, points) {
  const styles = [marker, marker?.line].flatMap((style) => Object.values(style ?? {}));
  const varies = styles.some((value) => Array.isArray(value) || ArrayBuffer.isView(value));
  if (mode !== "markers" || varies || !cliponaxis) return false;
  const group = plot.querySelector(`.scatterlayer g.trace${uid} .points`);
  const nodes = [...(group?.children ?? [])];
  if (!nodes.length) return false;
  const { xaxis, yaxis } = plot._fullLayout;
  let used = 0;
  for (const point of points) {
    const [x, y] = [xaxis.c2p(point.x), yaxis.c2p(point.y)];
    if (!Number.isFinite(x + y)) continue;
    const node = nodes[used++] ?? group.appendChild(nodes[0].cloneNode());
    node.setAttribute("transform", `translate(${x},${y})`);
    node.__data__ = point;
  }
  for (const node of nodes.slice(used)) node.remove();
  return true;
}

function redrawTrace(plot, trace, index) {
  const full = plot._fullData[index];
  if (full.type !== "scatter" || full.visible !== true) return;
  for (const key of POINTS) if (key in trace) full[key] = trace[key];
  full._length = trace.x.length;
  const points = (plot.calcdata[index] = full._module.calc(plot, full));
  Object.assign(points[0], { trace: full, t: {} });

  if (moveMarkers(plot, full, points)) return;

  // Plotly redraws every trace of the layer that it is given, so show it this trace alone.
  const subplot = plot._fullLayout._plots.xy;
  const layer = subplot.plot.select(".scatterlayer");
  const selectAll = (selector) =>
    layer.selectAll(selector === "g.trace" ? `g.trace${full.uid}` : `g.trace${full.uid} ${selector}`);
  full._module.plot(plot, subplot, [points], { selectAll });
}
