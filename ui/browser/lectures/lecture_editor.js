// “Make a lecture”: the current draft, or the lecture in a link, which changes no draft.
import { appAddress } from "../state/address.js";
import { copyText } from "../frame/copy.js";
import {
  allDrafts,
  changeDraft,
  currentDraft,
  isBlankLecture,
  lectureText,
  onDraftsChangedElsewhere,
  openAsDraft,
  slideCount,
} from "./drafts.js";
import { actionButton, domNode, pointLink, setTextIfNew, storageWarning } from "./lecture_controls.js";
import { readLectureFile, saveLectureFile } from "./lecture_file.js";
import { linksOf } from "./lecture_link.js";
import { lectureInWords, otherLectureRows, slideRows } from "./lecture_rows.js";

const SAFE_LINK_LENGTH = 4000;
const WAITING = "The link is waiting for the server. You can go on editing.";
const HOW_TO_ADD =
  "To add a slide, set up any page of this app, open Share, and choose “Add to a lecture”. " +
  "Your lectures are kept only in this browser, which may clear them: Safari does so after " +
  "seven days without a visit. To keep a lecture, save it to a file or save its link.";

const lectureEditor = {
  data: null,
  parts: null,
  lecture: null, // the one on screen
  showsDraft: true,
  forms: new Map(), // by slide id: those being edited
  versionsShown: new Set(), // of drafts, since the app was loaded
  redraw: drawLectureEditor,
};

export function renderLectureEditor({ parentElement, data }) {
  if (!lectureEditor.parts) onDraftsChangedElsewhere(() => isEditorOnPage() && drawLectureEditor());
  lectureEditor.data = data;
  if (!parentElement.querySelector(".pac-lecture")) {
    lectureEditor.parts = lectureEditorParts();
    parentElement.append(lectureEditor.parts.root);
  }
  const { lecture } = data.linked;
  // The address follows the draft, so after Back or a reload it can hold an earlier version of it.
  const isOwnAddress = history.state?.showsDraft || lectureEditor.versionsShown.has(lectureText(lecture));
  const draft = currentDraft();
  lectureEditor.showsDraft = false;
  if (isBlankLecture(lecture) || lectureText(lecture) === lectureText(draft)) showDraft();
  else if (isOwnAddress && allDrafts().length)
    showDraft(); // with none, the address is the only copy
  else if (isBlankLecture(draft)) showDraft(lecture);
  else drawLectureEditor();
}

const isEditorOnPage = () => lectureEditor.parts.root.isConnected;

function showDraft(lectureToOpen) {
  if (lectureToOpen) openAsDraft(lectureToOpen);
  if (!history.state?.showsDraft) history.replaceState({ ...history.state, showsDraft: true }, "");
  lectureEditor.showsDraft = true;
  lectureEditor.versionsShown.add(lectureText(lectureEditor.data.linked.lecture));
  drawLectureEditor();
}

// Made once, so that an answer from the server never takes away a control that is in use.
function lectureEditorParts() {
  const { keys, ours } = lectureEditor.data;
  const actions = (...buttons) => domNode("div", { className: "actions" }, ...buttons);
  const problem = () => domNode("p", { className: "problem", role: "alert" });
  const opener = (label, lecture) =>
    actionButton(label, () => (parts.fileProblem.replaceChildren(), showDraft(lecture)));
  const parts = {
    storageProblem: problem(),
    linkProblem: problem(),
    fileProblem: problem(),
    aboutLinked: domNode("p", {}),
    start: domNode("a", {}, "Start the lecture"),
    title: domNode("input", { type: "text", maxLength: 80, oninput: retitleDraft }),
    slides: domNode("ol", { ariaLabel: "Slides" }),
    link: domNode("code", { role: "group", ariaLabel: "The link to this lecture", translate: false }),
    copy: actionButton("Copy the link", copyLectureLink),
    copied: domNode("span", { role: "status" }),
    others: domNode("ul", { ariaLabel: "Your other lectures" }),
    startEmpty: opener("Start empty", { title: "", slides: [] }),
  };
  const picker = domNode("input", {
    type: "file",
    accept: ".json",
    hidden: true,
    onchange: openChosenLecture,
  });
  const block = (...children) => domNode("div", {}, ...children);
  parts.ofLink = block(
    parts.aboutLinked,
    actions(
      actionButton("Edit this lecture", () => showDraft(lectureEditor.data.linked.lecture)),
      actionButton("Return to your draft", () => showDraft()),
    ),
  );
  parts.titleLabel = domNode("label", {}, "Title of the lecture", parts.title);
  parts.start.dataset.key = "slide-next"; // a clicker presses it
  parts.giving = block(actions(parts.start), domNode("p", {}, keys));
  parts.keeping = block(
    domNode("h2", {}, "The link to this lecture"),
    parts.link,
    parts.linkProblem,
    actions(
      parts.copy,
      actionButton("Save to a file", () => saveLectureFile(lectureEditor.lecture)),
      parts.copied,
    ),
  );
  parts.ofOthers = block(domNode("h2", {}, "Your other lectures"), parts.others);
  parts.root = domNode(
    "div",
    { className: "pac-lecture" },
    ...[parts.storageProblem, parts.ofLink, parts.giving, parts.titleLabel, parts.slides, parts.keeping],
    domNode("p", {}, HOW_TO_ADD),
    actions(
      actionButton("Open a file", () => picker.click()),
      parts.startEmpty,
      ...ours.map((lecture, index) => opener(`Start from our lecture ${index + 1}`, lecture)),
    ),
    ...[picker, parts.fileProblem, parts.ofOthers],
  );
  return parts;
}

function retitleDraft({ target }) {
  changeDraft(lectureEditor.lecture.id, () => ({ title: target.value }));
  drawLectureEditor();
}

async function copyLectureLink() {
  const { link, copied } = lectureEditor.parts;
  copied.textContent = await copyText(link.textContent).then(
    () => "The link is copied.",
    () => "The browser did not allow copying. Select the link and copy it.",
  );
}

async function openChosenLecture({ target }) {
  if (!target.files.length) return;
  try {
    showDraft(await readLectureFile(target.files[0]));
    lectureEditor.parts.fileProblem.replaceChildren();
  } catch (error) {
    lectureEditor.parts.fileProblem.textContent = error.message;
  }
  target.value = ""; // so that the same file can be chosen again
}

function drawLectureEditor(nameToFocus) {
  const { parts, data, showsDraft, forms } = lectureEditor;
  const draft = currentDraft();
  const lecture = (lectureEditor.lecture = showsDraft ? draft : data.linked.lecture);
  const others = allDrafts().filter((each) => each.id !== draft.id && !isBlankLecture(each));
  const focused = document.activeElement;

  setTextIfNew(parts.storageProblem, storageWarning());
  setTextIfNew(
    parts.aboutLinked,
    showsDraft
      ? ""
      : `This link holds the lecture ${lectureInWords(lecture)}. Your draft, ${lectureInWords(draft)}, is kept even if you edit this one.`,
  );
  if (parts.title.value !== lecture.title) parts.title.value = lecture.title;
  parts.ofLink.hidden = showsDraft;
  parts.titleLabel.hidden = parts.startEmpty.hidden = !showsDraft || isBlankLecture(draft);
  parts.giving.hidden = parts.keeping.hidden = !slideCount(lecture);
  parts.ofOthers.hidden = !showsDraft || !others.length;
  refillRows(parts.slides, [lecture.slides, [...forms.keys()]], () => slideRows(lectureEditor, lecture));
  refillRows(parts.others, others, () => otherLectureRows(lectureEditor, others));
  drawLectureLinks(linksOf(lecture, data, isEditorOnPage));

  if (document.activeElement === focused) return;
  const buttons = [...parts.root.querySelectorAll("button[name]")];
  const successor = buttons.find(({ name }) => name === (nameToFocus ?? focused.name));
  (focused.isConnected ? focused : successor)?.focus({ preventScroll: true });
}

function refillRows(list, content, makeRows) {
  const text = JSON.stringify(content);
  if (list.drawnFrom === text) return;
  list.drawnFrom = text;
  const heights = [...list.children].map((row) => row.offsetHeight);
  list.replaceChildren(...makeRows());
  [...list.children].forEach((row, index) => {
    if (row.matches(".deleted") && heights[index]) row.style.minHeight = `${heights[index]}px`;
  });
}

// Until the server has packed this very lecture there is no link, rather than one that is out of date.
function drawLectureLinks(links) {
  const { parts } = lectureEditor;
  const point = (anchor, index) => {
    const slide = links?.slides?.[index];
    pointLink(anchor, slide && `${slide}&${links.query}`);
  };
  point(parts.start, 0);
  parts.slides.querySelectorAll(".open-slide").forEach(point);
  const link = links?.query ? `${appAddress("lectures")}/lectures?topic=own&${links.query}` : "";
  const length = link.length.toLocaleString("en");
  const tooLong = `This link has ${length} characters. Some mail programs will cut it off.`;
  if (link !== parts.link.textContent) parts.copied.replaceChildren();
  setTextIfNew(parts.link, links ? (links.problem ?? link) : WAITING);
  setTextIfNew(parts.linkProblem, link.length > SAFE_LINK_LENGTH ? tooLong : "");
  parts.copy.disabled = !link;
}
