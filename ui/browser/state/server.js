// The one route to Python. A request holds the whole link and the edits since, so the server needs
// no memory of its own. One request is under way at a time, and the next carries all that waited.
import { appAddress, carryOn, linkInAddress, queryOnScreen, writeAddress } from "./address.js";
import { differences, notify, viewer } from "./values.js";

const REST_MS = 150; // the hand rests once it has been still for this long
const LONGEST_WAIT_MS = 500; // even a hand that never rests is followed
const GLIMPSE_PX = 60; // less than this of a result is not in sight
const RESULTS = ':is([data-key="body"], .pac-popover) [data-result]'; // as in page.css
const WARNING = '[data-key="warning"]'; // it is about the values before a move

const line = {
  post: null,
  show: null,
  link: null, // to which the next edits apply: { route, query, kept }
  edits: [],
  wanted: false, // another request is due
  sent: null, // the request that is under way
  number: Date.now(), // never one that an earlier page load used
  beforeDrag: null, // the query, during a drag that the server knows of
  arriving: true, // the page on screen is not yet the one in the address
  timer: null,
  waitingSince: null,
};

export function connect(post, show) {
  const first = !line.post;
  Object.assign(line, { post, show });
  if (!first) return;
  viewer.tell = tell;
  viewer.afterChange = onChange;
  for (const type of ["popstate", "pac-address"]) addEventListener(type, openAddress);
  addEventListener("scroll", () => hasNews() && onChange(), { capture: true, passive: true });
  addEventListener("resize", onChange);
  // Streamlit drops what is sent while it has no connection.
  const app = document.querySelector(".stApp");
  const repeat = () => app.dataset.testConnectionState === "CONNECTED" && line.sent && send(line.sent);
  new MutationObserver(repeat).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

export const isSettled = () => !viewer.tell || (!line.arriving && !line.sent);

function openAddress() {
  if (!line.link) return;
  for (const forgotten of [viewer.moves, viewer.typed, viewer.open]) forgotten.clear();
  Object.assign(line, { link: linkInAddress(), edits: [], sent: null, arriving: true });
  // After Streamlit's own listener, so that the request goes to the new page.
  setTimeout(tell);
}

// An edit is { setting, value } or { key, value }. With none, the same page is asked for again.
function tell(edit) {
  if (edit && line.arriving) return; // it was made on the page that is being left
  for (const [setting, entry] of [...viewer.moves, ...viewer.typed]) {
    if (!entry.edit) line.edits.push((entry.edit = { setting, value: entry.value }));
  }
  if (edit) line.edits.push(edit);
  line.wanted = true;
  sendNext();
}

function sendNext() {
  if (line.sent || !line.wanted) return;
  line.beforeDrag = viewer.dragging ? (line.beforeDrag ?? line.link.query) : null;
  Object.assign(line, { wanted: false, waitingSince: null });
  const [edits, open] = [line.edits.splice(0), [...viewer.open]];
  send({ ...line.link, edits, before_drag: line.beforeDrag, open_folds: open, address: appAddress() });
}

function send(request) {
  line.sent = { ...request, number: ++line.number };
  line.post(line.sent);
  showProgress();
}

// Streamlit also reruns by itself. Only its first such answer is wanted, since it opens the address.
export function receive(answer) {
  const isFirst = !line.link;
  if (line.sent && !answer.number) return send(line.sent); // a server that was starting has lost it
  if (!isFirst && answer.number !== line.sent?.number) return;
  const edits = line.sent?.edits ?? [];
  for (const pending of [viewer.moves, viewer.typed]) {
    for (const [name, { edit }] of pending) if (edits.includes(edit)) pending.delete(name);
  }
  const { arriving } = line;
  Object.assign(line, { sent: null, arriving: false });
  if (answer.failed) return notify();

  const { route, routes, link, kept } = answer;
  Object.assign(viewer, { route, routes, link, kept, visit: viewer.visit + arriving });
  carryOn(edits);
  // A link stays as it was typed until an edit, and so do its warnings.
  const { query } = line.link ?? linkInAddress();
  line.link = { route, query: answer.edited ? String(new URLSearchParams(link)) : query, kept };
  // The first answer knew the address alone, and a reload keeps more.
  const reloaded = (isFirst && history.state?.kept) || kept;
  if (answer.needsAddress || JSON.stringify(reloaded) !== JSON.stringify(kept)) {
    Object.assign(line, { link: { ...line.link, kept: reloaded }, wanted: true });
  } else rewriteAddress();
  sendNext();
  line.show(answer, { arrived: arriving });
  notify();
}

function hasNews() {
  const isNew = ([name, { edit, value }]) =>
    !edit && (value !== viewer.link[name] || line.sent || document.querySelector(WARNING));
  return [...viewer.moves].some(isNew) || (line.beforeDrag !== null && !viewer.dragging);
}

// The instrument follows its sliders by itself. The server hears of them once its results are seen.
function onChange() {
  if (!line.link) return;
  showProgress();
  clearTimeout(line.timer);
  line.waitingSince ??= performance.now();
  if (!followsByItself() || performance.now() - line.waitingSince > LONGEST_WAIT_MS) askIfNeeded();
  line.timer = setTimeout(() => (askIfNeeded(), rewriteAddress()), REST_MS);
}

const followsByItself = () => document.querySelector(".pac-instrument:not([aria-busy='true'])");

function askIfNeeded() {
  line.waitingSince = null;
  if (line.sent || line.arriving || !hasNews()) return;
  const isNeeded = line.beforeDrag !== null || !followsByItself() || document.querySelector(WARNING);
  if (isNeeded || [...document.querySelectorAll(RESULTS)].some(isInSight)) tell();
}

function isInSight(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const margin = Math.min(GLIMPSE_PX, height / 2);
  return height > 0 && top < innerHeight - margin && bottom > margin;
}

function showProgress() {
  document.body.toggleAttribute("data-outdated", differences(viewer.link).length > 0);
  document.body.toggleAttribute("data-waiting", !isSettled());
}

export function rewriteAddress() {
  if (viewer.dragging || line.arriving) return;
  writeAddress(viewer.moves.size ? queryOnScreen() : line.link.query);
}
