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

function redrawTrace(plot, trace, index) {
  const full = plot._fullData[index];
  if (full.type !== "scatter" || full.visible !== true) return;
  for (const key of POINTS) if (key in trace) full[key] = trace[key];
  full._length = trace.x.length;
  const points = (plot.calcdata[index] = full._module.calc(plot, full));
  Object.assign(points[0], { trace: full, t: {} });

  // Plotly redraws every trace of the layer that it is given, so show it this trace alone.
  const subplot = plot._fullLayout._plots.xy;
  const layer = subplot.plot.select(".scatterlayer");
  const selectAll = (selector) =>
    layer.selectAll(selector === "g.trace" ? `g.trace${full.uid}` : `g.trace${full.uid} ${selector}`);
  full._module.plot(plot, subplot, [points], { selectAll });
}
