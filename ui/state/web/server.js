// Tells the server about the values on screen, but only when it needs them.
import { appAddress, holdAddress, queryOnScreen, writeAddress } from "./address.js";
import { differences, notify, viewer, watch } from "./values.js";

const REST_MS = 150; // the hand rests once it has been still for this long
const LONGEST_WAIT_MS = 500; // even a hand that never rests is followed
const GLIMPSE_PX = 60; // less than this of a result is not in sight

// What the server draws from the sliders' values. The page marks prose that does not as "fixed".
const RESULTS =
  ':is(.st-key-body, [data-testid="stPopoverBody"]) ' +
  ":is(.stMarkdown, .stMetric, .stCode, .stImage, .stAlert, .pac-chart)" +
  ':not(.pac-instrument *, [class*="st-key-fixed"] *)';

const line = {
  post: null,
  status: null, // the latest from the server
  complete: null, // the latest that came after a whole page
  unconfirmed: [],
  number: Date.now(), // never one that an earlier page load used
  toldDragging: false,
  savedFile: null,
  timer: null,
  waitingSince: null,
};

export function connect(post) {
  const first = !line.post;
  line.post = post;
  if (!first) return;
  viewer.tell = tell;
  watch(document.body, onChange);
  for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, beforeAction, true);
  addEventListener("scroll", () => hasNews() && onChange(), { capture: true, passive: true });
  addEventListener("resize", onChange);
  // Streamlit drops what is sent while it has no connection.
  const app = document.querySelector(".stApp");
  const reconnected = () => app.dataset.testConnectionState === "CONNECTED" && line.status && tell();
  new MutationObserver(reconnected).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

export function receiveStatus({ data: status }) {
  const previous = line.status;
  const restarted = previous && previous.session !== status.session;
  // A rerun's two statuses can arrive in either order, and only the complete one has its last values.
  const order = ({ rerun, complete }) => 2 * rerun + Number(complete);
  if (previous && !restarted && order(status) < order(previous)) return;
  const restore = restarted && previous.route === status.route && queryOnScreen();
  const arrived = restarted || status.route !== previous?.route || status.visit !== previous.visit;
  line.status = status;
  if (status.complete) line.complete = status;
  if (restarted) line.unconfirmed = [];
  if (arrived) holdAddress();

  const isConfirmed = ({ number }) => number <= status.confirmed;
  const unread = restore ? [...viewer.typed] : []; // typed while the server was away
  for (const pending of [viewer.moves, viewer.typed]) {
    for (const [name, entry] of pending) if (arrived || isConfirmed(entry)) pending.delete(name);
  }
  if (status.complete) line.unconfirmed = line.unconfirmed.filter((each) => !isConfirmed(each));
  // A new session starts from the link that was first opened, so it must be told the rest.
  for (const [name, { value }] of unread) viewer.typed.set(name, { value });
  if (restore) tell({ restore });
  else if (status.complete && status.needsAddress && !line.unconfirmed.length) tell();
  if (!line.unconfirmed.some((each) => each.restore && !isConfirmed(each))) viewer.link = status.link;
  if (status.file && status.file.number !== line.savedFile) saveFile(status.file);
  notify();
}

export const latestRerun = () => line.status?.rerun ?? 0;

// Whether a later rerun has drawn the whole page, and nothing else is under way.
export function hasSettledSince(rerun) {
  const isIdle = document.querySelector('.stApp[data-test-script-state="notRunning"]');
  return isIdle && line.status?.complete && line.status.rerun !== rerun && !line.unconfirmed.length;
}

// Sends the moves that the server has not heard of, together with anything else in the message.
function tell(message = {}) {
  const number = ++line.number;
  const values = {};
  for (const [name, entry] of [...viewer.moves, ...viewer.typed]) {
    if (!entry.number) [values[name], entry.number] = [entry.value, number];
  }
  const { session, route } = line.status;
  const dragging = (line.toldDragging = viewer.dragging);
  const address = appAddress(route);
  line.unconfirmed.push({ number, session, route, address, dragging, values, ...message });
  line.waitingSince = null;
  line.post([...line.unconfirmed]);
  showProgress();
}

function hasNews() {
  const untold = [...viewer.moves].some(([name, { number, value }]) => {
    return !number && (value !== viewer.link[name] || line.unconfirmed.length || line.status.warned);
  });
  return untold || (line.toldDragging && !viewer.dragging);
}

// Any control of Streamlit's reruns the page, which must then have the values on screen.
function beforeAction({ target, type }) {
  if (!line.status || target.closest?.(".pac-sliders, .pac-instrument")) return;
  const isControl = target.closest?.("a, button, input, label, summary, [role], [tabindex='0']");
  const sharing = type === "click" && target.closest?.('[class*="st-key-Share"]');
  if (isControl) rewriteAddress();
  if ((isControl && hasNews()) || sharing) tell();
}

function onChange() {
  if (!line.status) return;
  showProgress();
  clearTimeout(line.timer);
  line.waitingSince ??= performance.now();
  const waitsForServer = !document.querySelector(".pac-instrument:not([aria-busy='true'])");
  const overdue = performance.now() - line.waitingSince > LONGEST_WAIT_MS;
  if (waitsForServer || overdue) askIfNeeded();
  line.timer = setTimeout(() => (askIfNeeded(), rewriteAddress()), REST_MS);
}

// One question at a time, so that a slow server gets fewer of them.
function askIfNeeded() {
  line.waitingSince = null;
  if (line.unconfirmed.length || !hasNews()) return;
  const waiting = document.querySelectorAll(`${RESULTS}, .pac-instrument[aria-busy="true"]`);
  // A warning is about the values before this move, and only the server can take it away.
  if (line.toldDragging || line.status.warned || [...waiting].some(isInSight)) tell();
}

function isInSight(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const margin = Math.min(GLIMPSE_PX, height / 2);
  return height > 0 && top < innerHeight - margin && bottom > margin;
}

function showProgress() {
  const outdated = !line.complete || differences(line.complete.link).length > 0;
  document.body.toggleAttribute("data-outdated", outdated);
  document.body.toggleAttribute("data-waiting", line.unconfirmed.length > 0);
}

function rewriteAddress() {
  if (!viewer.dragging && (line.status.edited || viewer.moves.size)) writeAddress();
}

function saveFile({ number, name, text }) {
  line.savedFile = number;
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
