// Sends a held slider's position to Python, one at a time. Without this, sliders act on release.

const BRISK_MS = 300; // a slower answer earns the server a pause
const HOPELESS_MS = 1500; // and after one this slow, the rest of the drag waits for release

let send; // from the latest render
let drag = null;
let serial = Date.now(); // never one that an earlier page load used

export default function render({ data, setTriggerValue }) {
  send = (name, stop) => setTriggerValue("drag", { name, stop, serial: ++serial });
  if (drag?.sentAt && data.answered === serial) {
    const took = performance.now() - drag.sentAt;
    drag.sentAt = null;
    drag.pace = Math.min(took / 2, 80);
    showWaiting(false);
    drag.restUntil = took > HOPELESS_MS ? Infinity : performance.now() + 2 * (took - BRISK_MS);
    sendIfDue();
  }
}

function press({ target }) {
  const slider = target.closest?.('[class*="st-key-live-"]');
  const input = slider?.querySelector("input[type=range]");
  if (!input) return;
  const [, name] = slider.className.match(/st-key-live-(\w+)/);
  drag = { name, input, start: input.value, sent: input.value, restUntil: 0, movedAt: 0, pace: 30 };
  follow(drag);
}

function follow(mine) {
  if (drag !== mine) return;
  requestAnimationFrame(() => follow(mine));
  if (performance.now() > drag.movedAt + drag.pace) passMoveOn();
  sendIfDue();
}

function sendIfDue() {
  if (drag.sentAt || performance.now() < drag.restUntil || drag.input.value === drag.sent) return;
  Object.assign(drag, { sent: drag.input.value, sentAt: performance.now(), moved: true });
  send(drag.name, Number(drag.sent));
  showWaiting(true);
}

// Streamlit itself shows nothing until a busy server has begun to answer.
const showWaiting = (on) => document.querySelector(".stApp").toggleAttribute("data-waiting", on);

// Streamlit redraws a slider on every move, which on a slow device would starve the charts.
function move(event) {
  if (!drag || !event.isTrusted) return;
  event.stopPropagation();
  drag.move = event;
}

function passMoveOn() {
  if (!drag?.move) return;
  drag.move.target.dispatchEvent(new PointerEvent("pointermove", drag.move));
  Object.assign(drag, { move: null, movedAt: performance.now() });
}

function release() {
  passMoveOn();
  // A slider let go where it began says nothing itself, so take back what the drag has shown.
  const held = drag;
  drag = null;
  if (held) showWaiting(false);
  if (held?.moved) setTimeout(() => held.input.value === held.start && send(held.name, null), 50);
}

addEventListener("pointerdown", press, true);
addEventListener("pointermove", move, true);
addEventListener("pointerup", release, true);
addEventListener("pointercancel", release, true);
