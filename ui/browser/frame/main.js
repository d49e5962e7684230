// The app in the browser. Streamlit sends this once, and hands it each answer through stub.js.
import { saveFile } from "../charts/save.js";
import { receiveTables } from "../instrument/instrument.js";
import { goTo } from "../state/address.js";
import { connect, isSettled, receive, rewriteAddress } from "../state/server.js";
import { notify, viewer } from "../state/values.js";
import { connectUpload } from "../upload/upload_sender.js";
import { listenToClicker, offerFocus } from "./clicker.js";
import { listenToControls, showValues } from "./controls.js";
import { listenToFolds, showFolds } from "./folds.js";
import { closeKeyboardOnEnter } from "./keyboard.js";
import { setLibraryVersion, typeset } from "./libraries.js";
import { drawParts } from "./parts.js";
import { keepTapsAfterStrokes } from "./touch.js";
import { updatePage } from "./update.js";

const pageRoot = Object.assign(document.createElement("div"), { className: "pac-page" });

export default function start({ parentElement, setStateValue, data: libraryVersion }) {
  setLibraryVersion(libraryVersion);
  if (pageRoot.parentElement !== parentElement) parentElement.append(pageRoot);
  connect((request) => setStateValue("request", request), showAnswer);
  if (window.pacLab) return;
  followTheme();
  listenToControls(pageRoot);
  listenToFolds(pageRoot);
  pageRoot.addEventListener("click", followLink);
  listenToClicker();
  keepTapsAfterStrokes();
  closeKeyboardOnEnter();
  window.pacLab = {
    answer: ({ data }) => receive(JSON.parse(new TextDecoder().decode(data))),
    tables: receiveTables,
    upload_channel: connectUpload,
  };
  dispatchEvent(new Event("pac-lab"));
}

async function showAnswer({ html, parts, presenting, shows, file }, { arrived }) {
  document.body.toggleAttribute("data-presenting", presenting);
  updatePage(pageRoot, html);
  if (isSettled()) showValues(pageRoot, { arrived });
  showFolds(pageRoot);
  drawParts(pageRoot, parts);
  offerFocus();
  if (file) saveFile(file.name, new Blob([file.text ?? bytesOf(file.base64)]));
  if (arrived) document.querySelector(".stMain").scrollTo(0, 0);
  await typeset(pageRoot);
  if (shows) bringIntoSight(pageRoot.querySelector(`[data-key="${CSS.escape(shows)}"]`));
}

function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

function bringIntoSight(element) {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  element?.scrollIntoView({
    behavior,
    block: element.offsetHeight > 0.7 * innerHeight ? "start" : "nearest",
  });
}

function followLink(event) {
  const link = event.target.closest("a[data-route][href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  rewriteAddress();
  goTo(link.dataset.route, link.search.slice(1), { resumesSlide: "resumes" in link.dataset });
}

// A viewer can choose a theme that is not the system's.
function followTheme() {
  const app = document.querySelector(".stApp");
  const update = () => {
    viewer.dark = (document.documentElement.dataset.theme = getComputedStyle(app).colorScheme) === "dark";
    notify();
  };
  new MutationObserver(update).observe(app, { attributeFilter: ["class"] });
  update();
}
