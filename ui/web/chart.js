// Draws a figure into a lasting element, so that each change is an update in place.

const SKELETON = `
  <figcaption><b></b><button>SVG</button><button>PNG</button></figcaption>
  <div class="plot" role="img"></div>
  <p class="caption"></p>`;

// This script is sent once for a page. Each chart carries only chart_stub.js, which calls it.
export default function provide() {
  window.pacChart = render;
  dispatchEvent(new Event("pac-chart"));
}

function render(component) {
  const root = component.parentElement;
  const view = (root.view ??= mount(root));
  const dark = isDark(root);
  view.component = component;
  if (component.data !== view.encoded || dark !== view.dark) {
    Object.assign(view, { encoded: component.data, dark });
    update(view, styled(component.data, dark));
  }
  // This also runs for a render that a newer one has replaced, so see whether the chart is gone.
  return () => setTimeout(() => root.isConnected || unmount(view));
}

function mount(root) {
  const frame = Object.assign(document.createElement("figure"), { innerHTML: SKELETON });
  frame.className = "pac-chart";
  root.append(frame);
  const view = { frame, plot: frame.querySelector(".plot"), hidden: new Set(), zoom: {} };
  for (const button of frame.querySelectorAll("button")) {
    button.ariaLabel = `Save chart as ${button.textContent}`;
    button.onclick = () => save(view, button.textContent.toLowerCase());
  }
  // Asking for the size at each redraw would make the browser lay the page out an extra time.
  view.resizes = new ResizeObserver(([{ contentRect }]) => {
    view.size = { width: contentRect.width, height: contentRect.height };
    draw(view);
  });
  view.resizes.observe(view.plot);
  view.sightings = new IntersectionObserver((seen) => (view.away = !seen.at(-1).isIntersecting));
  view.sightings.observe(frame);
  return view;
}

function unmount(view) {
  view.resizes.disconnect();
  view.sightings.disconnect();
  window.Plotly?.purge(view.plot);
}

async function update(view, data) {
  view.data = data;
  view.figure = data.figure;
  view.frame.querySelector("b").textContent = data.title;
  view.plot.ariaLabel = `${data.title} ${data.finding}`;
  view.frame.querySelector(".caption").textContent = data.caption;
  loadFilm(view, draw);
  if (!window.Plotly && !(await plotlyArrives())) {
    view.plot.textContent = "The chart library did not load. Reload the page to try again.";
    return;
  }
  // A chart out of sight waits until the hand is still, which leaves the time to those in sight.
  // In a drag even those wait a tick, so that the next value is on its way while they are drawn.
  clearTimeout(view.later);
  if (view.away || data.held) view.later = setTimeout(() => draw(view), view.away ? 400 : 8);
  else draw(view);
}

function draw(view) {
  const { plot, figure, size } = view;
  if (!plot.isConnected || !size?.width || !window.Plotly) return;
  const layout = {
    ...structuredClone(figure.layout),
    ...size,
    // On a touch screen a swipe must scroll the page.
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom",
  };
  layout.font.family = view.font ??= getComputedStyle(plot).fontFamily;
  if (size.width < 420) layout.legend.font = { size: 11 };
  const traces = tracesNow(view);
  for (const trace of traces) if (view.hidden.has(trace.legendgroup)) trace.visible = "legendonly";
  for (const [axis, { type, range }] of Object.entries(view.zoom)) {
    if (layout[axis].type === type) layout[axis].range = [...range];
  }
  const first = !plot.data;
  redraw(plot, traces, layout);
  if (first) keepChoices(view);
  placeHands(view);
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
    for (const axis of ["xaxis", "yaxis"]) {
      if (`${axis}.range[0]` in changes) view.zoom[axis] = structuredClone(view.plot.layout[axis]);
    }
  });
  view.plot.on("plotly_doubleclick", () => ((view.zoom = {}), draw(view)));
}

function styled(encoded, dark) {
  let data = JSON.parse(encoded);
  const darkened = (all, rgb) => `rgba(${data.toDark[rgb] ?? rgb},`;
  if (dark) data = JSON.parse(encoded.replace(/rgba\((\d+,\d+,\d+),/g, darkened));
  if (!data.large) return data;
  for (const { line, marker, textfont } of data.figure.data) {
    if (line?.width) line.width *= 1.8;
    if (marker?.size) marker.size *= 1.3;
    if (textfont?.size) textfont.size *= 1.35;
  }
  const { font, xaxis, yaxis } = data.figure.layout;
  for (const type of [font, xaxis.title?.font, yaxis.title?.font]) if (type) type.size *= 1.35;
  for (const side of "lrtb") data.figure.layout.margin[side] *= 1.3;
  return data;
}

function isDark(element) {
  const [red] = getComputedStyle(element).color.match(/\d+/) ?? [0];
  return red > 128; // light text
}

async function plotlyArrives() {
  for (let waited = 0; waited < 60_000 && !window.Plotly; waited += 50) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return Boolean(window.Plotly);
}

function save({ plot, frame, data }, format) {
  const paper = getComputedStyle(frame.closest(".stApp")).backgroundColor;
  const title = { text: data.title, x: 0.02, y: 0.97 };
  const margin = { l: 80, r: 30, t: 80, b: 60 };
  const layout = { ...structuredClone(plot.layout), title, margin, paper_bgcolor: paper };
  const size = { width: 900, height: 540, scale: format === "png" ? 2 : 1 };
  Plotly.downloadImage({ data: plot.data, layout }, { format, filename: data.name, ...size });
}
