// Saves a chart as a file that stands alone: its title above it, and its key and notes below.
import { untilCurrent } from "./current.js";

const SHEET = { width: 900, plotHeight: 480, margin: 24, font: "Arial, Helvetica, sans-serif" };
const NAMES = { run: "The first picture", pile: "The pile of runs", failures: "The curve" };
const PNG_SCALE = 2;
const AMPERSAND = "\ue003"; // stands in for it; ui/text/printable.py keeps it out of users' text

// For each chart on the page, its title and a button for each format.
export function renderSaveCharts({ parentElement: root }) {
  const views = [...document.querySelectorAll(".pac-chart:not([hidden])")].map((frame) => frame.view);
  const keys = views.map((view) => view.key).join();
  if (keys === root.keys && root.firstChild) return;
  root.keys = keys;
  root.replaceChildren(...views.map(rowOf));
}

function rowOf(view) {
  const name = NAMES[view.key] ?? view.frame.querySelector("b").textContent;
  const row = Object.assign(document.createElement("p"), { className: "pac-save" });
  row.dataset.saves = view.key;
  row.append(Object.assign(document.createElement("span"), { textContent: name }));
  for (const textContent of ["SVG", "PNG"]) {
    const onclick = () => saveChart(view, textContent.toLowerCase());
    const ariaLabel = `Save chart as ${textContent}: ${name}`;
    row.append(
      Object.assign(document.createElement("button"), {
        className: "pac-button",
        textContent,
        ariaLabel,
        onclick,
      }),
    );
  }
  return row;
}

async function saveChart(view, format) {
  await untilCurrent(view);
  if (!view.frame.isConnected) return;
  const svg = await sheetOf(view);
  const drawing = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  saveFile(`${view.look.route}-${view.key}.${format}`, format === "png" ? await asPng(drawing) : drawing);
}

export function saveFile(download, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function sheetOf({ plot, frame, data, notes }) {
  const { width, plotHeight, margin, font } = SHEET;
  const paper = getComputedStyle(frame.closest(".stApp") ?? document.body).backgroundColor;
  const ink = plot.layout.font.color;
  // The words are read before any wait, while they still belong to the curves.
  const [title, caption] = ["b", ".caption"].map((part) => frame.querySelector(part).textContent);
  const drawn = await plotAsSvg(plot);

  const svg = svgElement("svg", { width, "font-family": font, fill: ink });
  svg.append(svgElement("rect", { width: "100%", height: "100%", fill: paper }));
  let y = margin / 2;
  const write = (words, { size = 15, weight = "normal", fill = ink } = {}) => {
    for (const textContent of wrapped(words, `${weight} ${size}px ${font}`)) {
      const attributes = { x: margin, y: (y += 1.4 * size), "font-size": size, "font-weight": weight, fill };
      svg.append(Object.assign(svgElement("text", attributes), { textContent }));
    }
  };
  const [problem, ...facts] = notes;
  write(problem);
  write(title, { size: 18, weight: "bold" });
  svg.appendChild(svgElement("g", { transform: `translate(${margin} ${y + 12})` })).append(drawn);
  y += plotHeight + 12;
  for (const { glyph, colour, words } of data.key?.entries ?? [])
    write(`${glyph} ${words}`, { fill: colour });
  for (const words of [data.key?.note, caption, ...facts]) write(words ?? "");
  const height = Math.ceil(y + margin);
  svg.setAttribute("height", height);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return svg;
}

async function plotAsSvg(plot) {
  const layout = structuredClone(plot.layout);
  layout.font.family = SHEET.font; // the page's own font does not travel with the file
  for (const axis of [layout.xaxis, layout.yaxis]) axis.automargin = true;
  const size = { width: SHEET.width - 2 * SHEET.margin, height: SHEET.plotHeight };
  // Plotly decodes entities once more as it exports, so a name such as "R&D; 2" would spoil the file.
  const figure = JSON.parse(JSON.stringify({ data: plot.data, layout }).replaceAll("&amp;", AMPERSAND));
  const text = await Plotly.toImage(figure, { format: "svg", imageDataOnly: true, ...size });
  return new DOMParser().parseFromString(text.replaceAll(AMPERSAND, "&amp;"), "image/svg+xml")
    .documentElement;
}

// Lines stop a little early, because another computer may draw them in a wider font.
function wrapped(words, font) {
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
  const fits = (text) => ruler.measureText(text).width <= 0.95 * (SHEET.width - 2 * SHEET.margin);
  const lines = [];
  for (const word of words.replaceAll(" = ", "\u00a0=\u00a0").match(/[^ ]{1,40} */gu) ?? []) {
    if (lines.length && fits(lines.at(-1) + word)) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((text) => text.replaceAll("\u00a0", " ").trim());
}

async function asPng(drawing) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  await image.decode();
  const [width, height] = [PNG_SCALE * image.width, PNG_SCALE * image.height];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
