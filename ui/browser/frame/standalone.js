// Starts a page that has no server: a saved page, or one of the exported site.
// Its tables follow in scripts of their own, which ui/render/standalone.py writes.
import { unpackTables, unzipped } from "../instrument/instrument.js";
import { notify, valueOf, viewer, watch } from "../state/values.js";
import { listenToClicker } from "./clicker.js";
import { listenToControls } from "./controls.js";
import { listenToFolds } from "./folds.js";
import { closeKeyboardOnEnter } from "./keyboard.js";
import { typeset } from "./libraries.js";
import { drawParts } from "./parts.js";

const pageRoot = document.querySelector(".pac-page");
const opening = JSON.parse(document.getElementById("data").textContent);
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const drawPage = () => drawParts(pageRoot, opening.parts);

async function receivePackedTables(name, base64) {
  await unpackTables(name, bytesOf(base64));
  drawPage(); // the list of charts to save depends on the tables
}

// The figures that the server would draw, at each stop of one slider.
async function receiveFigures(name, base64) {
  const { slider, byStop } = JSON.parse(await unzipped(bytesOf(base64)));
  let shown = opening.link[slider];
  const follow = () => {
    if (shown === valueOf(slider)) return;
    Object.assign(opening.parts, byStop[(shown = valueOf(slider))]);
    drawPage();
  };
  watch(pageRoot, follow);
  follow();
}

darkSystem.onchange = () => ((viewer.dark = darkSystem.matches), notify());
Object.assign(viewer, { link: opening.link, dark: darkSystem.matches });
window.pacLab = { tables: receivePackedTables, figures: receiveFigures };
listenToControls(pageRoot);
listenToFolds(pageRoot);
listenToClicker();
closeKeyboardOnEnter();
drawPage();
if (document.body.dataset.libraries) typeset(pageRoot); // a saved page has no KaTeX
// Back may show a page as it was left, and progress has been made since.
addEventListener("pageshow", ({ persisted }) => persisted && drawPage());
