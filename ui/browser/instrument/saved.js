// Starts a saved page: the sliders and the instrument, with their tables and with no server.
import { renderSaveCharts } from "../charts/save.js";
import { renderInstrument, unpackTables } from "./instrument.js";
import { renderSliders } from "./sliders.js";
import { notify, viewer } from "../state/values.js";

async function openSavedPage() {
  const { link, parts, tables } = JSON.parse(document.getElementById("data").textContent);
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  darkSystem.onchange = () => ((viewer.dark = darkSystem.matches), notify());
  Object.assign(viewer, { link, dark: darkSystem.matches });
  await unpackTables(
    "saved",
    Uint8Array.from(atob(tables), (letter) => letter.charCodeAt(0)),
  );
  for (const [name, render] of Object.entries({
    sliders: renderSliders,
    instrument: renderInstrument,
    save_charts: renderSaveCharts,
  })) {
    const parentElement = document.querySelector(`[data-part="${name}"]`);
    render({ parentElement, data: parts[parentElement.dataset.number] });
  }
}

openSavedPage();
