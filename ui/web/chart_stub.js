// Hands a chart to chart.js, once that has arrived.
export default async function render(component) {
  if (!window.pacChart) await new Promise((go) => addEventListener("pac-chart", go, { once: true }));
  return pacChart(component);
}
