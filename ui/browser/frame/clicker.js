// The keys of a presentation clicker press the Back and Next controls of a slide or a lesson.
import { isSettled } from "../state/server.js";

const STEPS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };
const RETRY_MS = 30;
const NO_FOCUS = "Click anywhere on the slide, so that your keys and your clicker reach it.";

const presses = [];
let wasOnSlide = false;
let usesPointer = false;

export function listenToClicker() {
  addEventListener("keydown", onClickerKey, true);
  addEventListener("pointerdown", () => (usesPointer = true), true);
  for (const type of ["pointerup", "click", "change", "keyup"]) addEventListener(type, freeArrowKeys, true);
  for (const type of ["focus", "blur"]) addEventListener(type, showWhetherKeysArrive);
}

const stepControl = (step) => document.querySelector(`[data-key="slide-${step}"]`);
const lessonControl = (step) => document.querySelector(`[data-key="step-${step}"]`);

// A control that the teacher has finished with would keep the focus, and take the clicker's arrow keys.
function freeArrowKeys({ type, key, target }) {
  const isChosen = ["range", "radio", "checkbox"].includes(target.type) || type === "change";
  const isFinished = type === "keyup" ? key === "Enter" && target.type === "text" : usesPointer && isChosen;
  if (isFinished && stepControl("next")) setTimeout(() => target.blur());
}

// In a frame, as on Community Cloud, the keys go to the page around it until it has the focus.
export function offerFocus() {
  if (stepControl("back") && self !== top && !wasOnSlide) focus();
  wasOnSlide = Boolean(stepControl("back"));
  showWhetherKeysArrive();
}

function showWhetherKeysArrive() {
  const isDeaf = stepControl("next") && self !== top && !document.hasFocus();
  const note = document.querySelector(".pac-no-focus");
  if (!isDeaf) return note?.remove();
  const words = { className: "pac-no-focus", role: "status", textContent: NO_FOCUS };
  if (!note) document.body.append(Object.assign(document.createElement("p"), words));
}

function onClickerKey(event) {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey, repeat } = event;
  const step = STEPS[key];
  usesPointer = false;
  if (!step || altKey || ctrlKey || metaKey || shiftKey) return;
  const isOnSlide = (new URLSearchParams(location.search).get("slide") ?? "off") !== "off";
  const turnsLesson = key.startsWith("Arrow") && lessonControl(step);
  if (!isOnSlide && !turnsLesson && !(step === "next" && stepControl(step) && clickerMayStart(key))) return;
  if (key.startsWith("Arrow") && target.matches("input, select, textarea")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!repeat && presses.push(step) === 1) pressWhenSettled();
}

// On a list of slides PageDown starts the lecture only if the start is in sight, and else scrolls.
function clickerMayStart(key) {
  return key === "ArrowRight" || stepControl("next").getBoundingClientRect().top > 0;
}

// A press waits until the page has answered the one before it, or it would press the same control.
function pressWhenSettled() {
  const step = isSettled() && presses.shift();
  if (step) (stepControl(step) ?? lessonControl(step))?.click();
  if (presses.length) setTimeout(pressWhenSettled, RETRY_MS);
}
