// Keeps the results of practice questions in localStorage, and draws them.
// Each kind has its own key, so no write touches another tab's answer or another version's data.
import { viewer } from "../state/values.js";

const PREFIX = "pac-lab.practice.v1.";
const RECORDED = "pac-lab.practice.recorded";
const SYMBOLS = { right: "✓", wrong: "✗", none: "○" };
const WORDS = { right: "correct", wrong: "missed", none: "not answered" };

const unsaved = new Map();
// The ids of the answers that this tab has recorded. They come again after a reload or Back.
const recorded = new Set();

function isNew(id) {
  if (recorded.has(id)) return false;
  recorded.add(id);
  try {
    const earlier = sessionStorage.getItem(RECORDED) ?? "";
    if (earlier.includes(id)) return false;
    sessionStorage.setItem(RECORDED, `${earlier} ${id}`);
  } catch {
    // Storage is blocked, so the ids last until a reload.
  }
  return true;
}

export const hasUnsavedResults = () => unsaved.size > 0;

export function isResult({ result, seed }, largestSeed) {
  return ["right", "wrong"].includes(result) && Number.isInteger(seed) && seed >= 0 && seed <= largestSeed;
}

export function resultOf(kind, largestSeed) {
  if (unsaved.has(kind)) return unsaved.get(kind);
  try {
    const { result, seed } = JSON.parse(localStorage.getItem(PREFIX + kind));
    if (isResult({ result, seed }, largestSeed)) return { result, seed };
  } catch {
    // An entry that is absent, damaged or blocked counts as not answered.
  }
  return { result: "none" };
}

function record({ id, kind, seed, result }, largestSeed) {
  if (!isNew(id)) return;
  if (resultOf(kind, largestSeed).seed === seed) return; // its solution has already been shown
  store(kind, result, seed);
}

// A result from another device. A correct one is never lost.
export function mergeResult({ kind, result, seed }, largestSeed) {
  const own = resultOf(kind, largestSeed).result;
  if (own === "none" || (own === "wrong" && result === "right")) store(kind, result, seed);
}

function store(kind, result, seed) {
  try {
    localStorage.setItem(PREFIX + kind, JSON.stringify({ result, seed }));
    unsaved.delete(kind);
  } catch {
    unsaved.set(kind, { result, seed });
  }
}

function clear(kinds) {
  unsaved.clear();
  try {
    for (const kind of kinds) localStorage.removeItem(PREFIX + kind);
  } catch {
    // Blocked storage holds nothing to clear.
  }
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(name, label, onclick) {
  return Object.assign(element("button", "", label), { type: "button", name, onclick });
}

function tile({ kind, title, result, seed }, current, go) {
  const missed = result === "wrong" ? seed : null;
  const made = button(kind, `${SYMBOLS[result]} ${title}`, () => go({ kind, missed }));
  made.ariaLabel = `${title}: ${WORDS[result]}`;
  made.ariaCurrent = kind === current ? "step" : null;
  made.className = result;
  return made;
}

function counts(questions) {
  const count = (result) => questions.filter((each) => each.result === result).length;
  const words = (result) => `${SYMBOLS[result]}\u00a0${count(result)}\u00a0${WORDS[result]}`;
  return Object.keys(WORDS).map(words).join(" · ");
}

function byChapter(questions, { chapters, current }, go) {
  return chapters.flatMap((chapter) => {
    const own = questions.filter((each) => each.chapter === chapter);
    const tiles = own.map((each) => tile(each, current, go));
    const name = element("b", "chapter", chapter);
    return own.length ? [element("div", "group", name, element("div", "row", ...tiles))] : [];
  });
}

function draw(root, data, go, confirming = false) {
  const redraw = (asking) => draw(root, data, go, asking);
  const questions = data.questions.map((each) => ({ ...each, ...resultOf(each.kind, data.largestSeed) }));
  const missed = questions.filter((each) => each.result === "wrong");
  const retry = Object.fromEntries(missed.map(({ kind, seed }) => [kind, seed]));
  const actions = confirming
    ? [
        "Clear your results in every chapter?",
        button("confirm", "Yes, clear them", () => (clear(data.known), redraw(false))),
        button("clear", "Cancel", () => redraw(false)),
      ]
    : [
        ...(missed.length
          ? [button("retry", "Retry missed questions with new numbers", () => go({ retry }))]
          : []),
        button("clear", "Clear progress", () => redraw(true)),
      ];
  const kept = unsaved.size
    ? "This browser could not save your progress, so it will be lost when you reload the page."
    : "Your progress is saved only in this browser.";
  const file = "To hand it in or move it to another device, download it on Start, under the list of lessons.";
  const rule =
    "Only your first answer with each set of numbers counts. Showing the solution first counts as missed.";
  const focused = root.contains(document.activeElement) && document.activeElement.name;
  root.replaceChildren(
    element(
      "p",
      "counts",
      element("b", "", data.summary ? "Summary: " : "Your progress: "),
      counts(questions),
    ),
    ...byChapter(questions, data, go),
    element("div", "row actions", ...actions),
    element("p", "note", `${rule} ${kept} ${file}`),
  );
  if (focused)
    root
      .querySelector(`[name="${focused === "confirm" ? "clear" : focused}"]`)
      ?.focus({ preventScroll: true });
}

export function renderProgress({ parentElement: root, data }) {
  const go = (value) => viewer.tell({ key: root.dataset.key, value });
  for (const answer of data.answers) record(answer, data.largestSeed);
  removeEventListener("storage", root.redraw);
  root.redraw = () => draw(root, data, go);
  addEventListener("storage", root.redraw); // another tab has answered or cleared
  root.redraw();
  return () => removeEventListener("storage", root.redraw);
}
