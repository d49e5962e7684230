// The control for a viewer's own file. It is made once, and moves to whichever page asks for it.
import { actionButton, domNode, setTextIfNew } from "../lectures/lecture_controls.js";
import { canReachServer, fileSender, sendFile } from "./upload_sender.js";

let uploadPanel = null;

export function renderUpload({ parentElement }) {
  uploadPanel ??= makeUploadPanel();
  if (uploadPanel.parentNode !== parentElement) parentElement.append(uploadPanel);
}

function makeUploadPanel() {
  const input = domNode("input", { type: "file" });
  input.onchange = () => {
    if (input.files[0]) sendFile(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  const chooseWords = domNode("span");
  const choose = domNode("label", { className: "choose" }, chooseWords, input);
  const words = domNode("p", { role: "status" });
  const progress = domNode("progress", { ariaLabel: "Share of the file that has been sent" });
  const remove = actionButton("Remove", () => (sendFile(null), input.focus()));
  const problem = domNode("p", { className: "problem", role: "alert" });
  const notes = domNode("p", { className: "problem" });
  const rows = domNode("div", {
    className: "rows",
    role: "region",
    ariaLabel: "The first rows",
    tabIndex: 0,
  });
  const header = domNode("input", { type: "checkbox", role: "switch" });
  header.onchange = () => readAgain({ header: header.checked });
  const decimals = domNode("input", { type: "checkbox", role: "switch" });
  decimals.onchange = () => {
    const hasComma = fileSender.status.table.doubtfulNumber.includes(",");
    readAgain({ decimalMark: hasComma === decimals.checked ? "," : "." });
  };
  const decimalWords = domNode("span");
  const decimalChoice = domNode("label", { className: "switch" }, decimals, decimalWords);
  const headerChoice = domNode("label", { className: "switch" }, header, "The first row holds names");
  const preview = domNode("details", {}, domNode("summary", {}, "The first rows, as they were read"), rows);
  const bar = domNode("div", { className: "bar" }, choose, words, progress, remove);
  const panel = domNode("div", { className: "pac-upload", role: "group", ariaLabel: "Your file" });
  panel.append(bar, problem, notes, headerChoice, decimalChoice, preview);
  panel.ondragover = (event) => event.preventDefault();
  panel.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer.files[0]) sendFile(event.dataTransfer.files[0]);
  };

  let drawnAttempt = null;
  fileSender.onChange = () => {
    const { status, attempt, kept } = fileSender;
    if (!status) return;
    const table = kept && status.table?.attempt === kept.number ? status.table : null;
    const isSending = Boolean(attempt) && status.attempt === attempt.number && status.stage === "sending";
    input.accept = status.accept;
    setTextIfNew(chooseWords, kept ? "Choose another file" : "Choose a file");
    setTextIfNew(words, uploadWords(status, attempt, table));
    progress.hidden = !isSending;
    if (isSending) progress.value = status.offset / attempt.file.size;
    remove.hidden = !kept && !attempt?.file;
    setWordsWithCode(problem, fileSender.problem);
    setWordsWithCode(notes, table?.notes.join(" ") ?? "");
    preview.hidden = !table;
    headerChoice.hidden = !table || (!table.headerIsDoubtful && !("header" in kept.choices));
    decimalChoice.hidden = !table?.doubtfulNumber;
    if (!table) return;
    header.checked = attempt?.choices?.header ?? table.hasHeader;
    const number = table.doubtfulNumber;
    decimals.checked = number.includes(attempt?.choices?.decimalMark ?? table.decimalMark);
    setTextIfNew(
      decimalWords,
      `The ${number.includes(",") ? "comma" : "point"} in ${number} is a decimal mark`,
    );
    if (drawnAttempt === table.attempt) return;
    drawnAttempt = table.attempt;
    rows.replaceChildren(firstRowsTable(table));
    if (!kept.isRepeat) preview.open = true;
  };
  fileSender.onChange();
  return panel;
}

function uploadWords(status, attempt, table) {
  if (attempt?.file) {
    const name = `“${attempt.file.name}”`;
    if (!canReachServer())
      return `There is no connection to the server. ${name} will be sent when it is back.`;
    const stage = status.attempt === attempt.number && status.stage;
    if (stage === "waiting") return `The server is busy with other files. ${name} is waiting for its turn.`;
    if (stage === "reading") return `Reading ${name}…`;
    return attempt.isRepeat
      ? `Sending ${name} again, because the server no longer has it…`
      : `Sending ${name}…`;
  }
  if (!table) return `Or drop it here: a table as CSV, text, Excel or ARFF. ${status.limits}`;
  const { choices } = fileSender.kept;
  const sentences = [`${table.name}: ${table.summary}`];
  if (table.headerIsDoubtful && !("header" in choices))
    sentences.push("Its first row could hold names or values, so please check.");
  if (table.doubtfulNumber && !choices.decimalMark)
    sentences.push(`A number such as ${table.doubtfulNumber} can be read in two ways, so please check.`);
  return sentences.join(" ");
}

function readAgain(choice) {
  const { kept, attempt } = fileSender;
  sendFile(kept.file, { ...(attempt?.file === kept.file ? attempt : kept).choices, ...choice });
}

// The server puts a viewer's own text between backticks.
function setWordsWithCode(element, text) {
  if (element.textContent === text.replaceAll("`", "")) return;
  element.replaceChildren(
    ...text
      .split("`")
      .map((part, i) => (i % 2 ? domNode("code", {}, part) : part))
      .filter(Boolean),
  );
}

function firstRowsTable({ columns, rows }) {
  const row = (tag, cells) => domNode("tr", {}, ...cells.map((cell) => domNode(tag, {}, cell)));
  const head = domNode("thead", {}, row("th", columns));
  return domNode(
    "table",
    { translate: false },
    head,
    domNode("tbody", {}, ...rows.map((cells) => row("td", cells))),
  );
}
