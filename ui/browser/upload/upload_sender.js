// Keeps the viewer's file, and sends it whenever the server lacks it. upload.py answers.
import { viewer } from "../state/values.js";

const ASK_AGAIN_MS = 500; // while the file waits for its turn, or is being read
const FIRST_PATIENCE_MS = 4000; // a message with no answer for this long has been lost

export const fileSender = {
  status: null, // the latest from the server
  kept: null, // the attempt that gave the server its table
  attempt: null, // the one under way. With no file, it removes the table.
  drawn: undefined, // the number of the attempt whose table the page shows
  problem: "",
  onChange: () => {},
  post: null,
  number: Date.now(), // of the latest attempt or message
  timer: null,
};

export function connectUpload({ data, setTriggerValue }) {
  fileSender.post = (message) => setTriggerValue("message", message);
  fileSender.status = data;
  continueUpload();
}

// `choices` holds `header` or `decimalMark` once the viewer has chosen between two readings.
export function sendFile(file, choices = {}) {
  const bytes = file && file === fileSender.kept?.file ? fileSender.kept.bytes : null;
  if (!file) fileSender.kept = null;
  fileSender.problem = "";
  beginAttempt({ file, choices, bytes });
  continueUpload();
}

export function canReachServer() {
  return navigator.onLine && document.querySelector(".stApp").dataset.testConnectionState === "CONNECTED";
}

function beginAttempt({ file, choices, bytes }, isRepeat = false) {
  const unsent = { turn: null, sentAt: 0, patience: FIRST_PATIENCE_MS };
  fileSender.attempt = { number: ++fileSender.number, file, choices, bytes, isRepeat, ...unsent };
}

function endAttempt(problem) {
  const { attempt } = fileSender;
  fileSender.attempt = null;
  if (!problem) fileSender.kept = attempt.file && attempt;
  else fileSender.problem = problem;
  if (problem && attempt.isRepeat) {
    fileSender.kept = null;
    fileSender.problem = `The server no longer has your file, so please choose it again. ${problem}`;
  }
}

function continueUpload() {
  const { status } = fileSender;
  if (status.attempt === fileSender.attempt?.number && status.stage === "ended") endAttempt(status.refusal);
  // After a restart or a long disconnection, the server has forgotten the table.
  if (!fileSender.attempt && status.table?.attempt !== fileSender.kept?.number) {
    beginAttempt(fileSender.kept ?? { file: null }, Boolean(fileSender.kept));
  }
  clearTimeout(fileSender.timer);
  if (fileSender.attempt) {
    fileSender.timer = setTimeout(continueUpload, ASK_AGAIN_MS);
    if (canReachServer()) speakIfDue(fileSender.attempt, status);
    else fileSender.attempt.turn = null;
  } else if (fileSender.drawn !== status.table?.attempt) {
    fileSender.drawn = status.table?.attempt;
    viewer.tell();
  }
  fileSender.onChange();
}

async function speakIfDue(attempt, status) {
  const waited = performance.now() - attempt.sentAt;
  const answered = attempt.turn === status.turn;
  const wantsPiece = answered && status.stage === "sending";
  if (attempt.turn && !wantsPiece && waited < (answered ? ASK_AGAIN_MS : attempt.patience)) return;
  if (attempt.turn && !answered) {
    if (attempt.hasPiece) attempt.patience *= 2; // the connection may only be slow
    attempt.turn = null;
    return viewer.tell(); // a restarted server hears no piece until it has been asked for a page
  }
  const turn = ++fileSender.number;
  Object.assign(attempt, { turn, sentAt: performance.now(), hasPiece: wantsPiece });
  const { file, choices } = attempt;
  const message = {
    turn,
    attempt: attempt.number,
    file: file && { name: file.name, size: file.size, ...choices },
  };
  if (wantsPiece) {
    // A copy, since a browser refuses to read a file again once it has changed on disk.
    attempt.bytes ??= await file.arrayBuffer().catch(() => null);
    if (attempt !== fileSender.attempt) return;
    if (!attempt.bytes)
      return endAttempt("Your browser could not open this file. Choose a file, not a folder.");
    message.offset = status.offset;
    message.piece = await inBase64(attempt.bytes.slice(status.offset, status.offset + status.length));
  }
  if (attempt === fileSender.attempt) fileSender.post(message);
}

function inBase64(bytes) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.readAsDataURL(new Blob([bytes]));
  });
}
