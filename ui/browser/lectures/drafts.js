// A teacher's lectures, kept in localStorage. docs/tools.md gives the format.
// Every change reads the stored draft afresh and names its slide by id, so tabs keep each other's work.

const DRAFT_PREFIX = "pac-lab.lecture.v1.";
const UNDO_MS = 60 * 60 * 1000;
const SLIDE_FIELDS = {
  link: "",
  question: "",
  answer: "",
  minutes: 0,
  heading: "",
  opening: "picture",
  on_reveal: "",
};

const unsavedDrafts = new Map(); // by id: what the browser refused to store

const newDraftId = () => Math.random().toString(36).slice(2); // plain HTTP has no randomUUID
const isPastUndo = ({ deleted }) => Boolean(deleted) && Date.now() - deleted > UNDO_MS;

export const blankSlide = () => ({ ...SLIDE_FIELDS });

export function isLecture(value) {
  const isSlide = (slide) =>
    Object.entries(SLIDE_FIELDS).every(([name, blank]) => typeof slide?.[name] === typeof blank);
  return typeof value?.title === "string" && Array.isArray(value.slides) && value.slides.every(isSlide);
}

// What a link or a file holds: no ids and no deleted slides.
export function lectureOf({ title, slides }) {
  const fields = (slide) => Object.fromEntries(Object.keys(SLIDE_FIELDS).map((name) => [name, slide[name]]));
  return { title, slides: slides.filter((slide) => !slide.deleted).map(fields) };
}

export const lectureText = (draft) => JSON.stringify(lectureOf(draft));
export const slideCount = (draft) => lectureOf(draft).slides.length;
export const isBlankLecture = (draft) => !draft.title && !draft.slides.length;

export function canStoreDrafts() {
  try {
    localStorage.setItem("pac-lab.probe", "1");
    localStorage.removeItem("pac-lab.probe");
    return !unsavedDrafts.size;
  } catch {
    return false;
  }
}

function storedDraftIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(DRAFT_PREFIX));
    return keys.map((key) => key.slice(DRAFT_PREFIX.length));
  } catch {
    return [];
  }
}

function readDraft(id) {
  try {
    const draft = unsavedDrafts.get(id) ?? JSON.parse(localStorage.getItem(DRAFT_PREFIX + id));
    if (!isLecture(draft) || !Number.isFinite(draft.opened)) return null;
    return { ...draft, id, slides: draft.slides.filter((slide) => !isPastUndo(slide)) };
  } catch {
    return null; // a damaged entry is left as it is
  }
}

function writeDraft({ id, ...draft }) {
  try {
    localStorage.setItem(DRAFT_PREFIX + id, JSON.stringify(draft));
    unsavedDrafts.delete(id);
  } catch {
    unsavedDrafts.set(id, draft);
  }
}

// The one that was opened last comes first.
export function allDrafts() {
  const drafts = [...new Set([...storedDraftIds(), ...unsavedDrafts.keys()])].map(readDraft);
  return drafts.filter((draft) => draft && !isPastUndo(draft)).sort((a, b) => b.opened - a.opened);
}

export function currentDraft() {
  return allDrafts().find((draft) => !draft.deleted) ?? { id: newDraftId(), title: "", slides: [] };
}

export function onDraftsChangedElsewhere(listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(DRAFT_PREFIX)) && listener());
}

// Makes a lecture the current draft. The draft before it is kept.
export function openAsDraft(lecture) {
  for (const id of storedDraftIds()) {
    if (isPastUndo(readDraft(id) ?? {})) localStorage.removeItem(DRAFT_PREFIX + id);
  }
  const drafts = allDrafts();
  const same = drafts.find((draft) => !draft.deleted && lectureText(draft) === lectureText(lecture));
  const slides = lectureOf(lecture).slides.map((slide) => ({ ...slide, id: newDraftId() }));
  const opened = Math.max(Date.now(), ...drafts.map((draft) => draft.opened + 1));
  writeDraft({ ...(same ?? { id: newDraftId(), title: lecture.title, slides }), opened });
}

export function changeDraft(id, change) {
  const draft = readDraft(id) ?? { id, title: "", slides: [], opened: Date.now() };
  writeDraft({ ...draft, ...change(draft) });
}

export function appendSlide(id, slide) {
  changeDraft(id, ({ slides }) => ({ slides: [...slides, { ...slide, id: newDraftId() }] }));
}

export function changeSlide(id, slideId, fields) {
  const changed = (slide) => (slide.id === slideId ? { ...slide, ...fields } : slide);
  changeDraft(id, ({ slides }) => ({ slides: slides.map(changed) }));
}

// Swaps a slide with the one before it (step −1) or after it (step 1).
export function moveSlide(id, slideId, step) {
  changeDraft(id, ({ slides }) => {
    const shown = slides.filter((slide) => !slide.deleted);
    const place = shown.findIndex((slide) => slide.id === slideId);
    const [moved, other] = [shown[place], shown[place + step]];
    if (!moved || !other) return {};
    return { slides: slides.map((slide) => (slide === moved ? other : slide === other ? moved : slide)) };
  });
}
