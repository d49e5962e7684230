// A lecture as a file to save and open again. docs/tools.md gives the format.
import { isLecture, lectureOf } from "./drafts.js";

const LECTURE_FILE = { format: "pac-lab.lecture", version: 1 };
const LARGEST_LECTURE_FILE = 1_000_000;

export function saveLectureFile(draft) {
  const text = JSON.stringify({ ...LECTURE_FILE, ...lectureOf(draft) }, null, 2);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const name = draft.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || "lecture";
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Throws an error whose message is for the teacher.
export async function readLectureFile(file) {
  const refusal = (why) => new Error(`“${file.name}” ${why}. Your lecture has not changed.`);
  if (file.size > LARGEST_LECTURE_FILE) throw refusal("is too large to be a lecture");
  const saved = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (saved?.format !== LECTURE_FILE.format) throw refusal("is not a saved lecture, or it is cut off");
  if (saved.version !== LECTURE_FILE.version) throw refusal("needs another version of PAC Lab");
  if (!isLecture(saved)) throw refusal("is damaged");
  return lectureOf(saved);
}
