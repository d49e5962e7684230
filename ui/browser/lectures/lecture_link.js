// A draft's link. Only Python packs a lecture, so this is the editor's one call to the server.
import { viewer } from "../state/values.js";
import { lectureText } from "./drafts.js";

const PACK_AFTER_MS = 150; // one call for a run of keystrokes

const packer = { sent: null, timer: null };

// Gives `{query, slides}`, or `{problem}`, or null while it asks the server for them.
export function linksOf(lecture, { key, linked, problem }, isStillWanted) {
  const value = lectureText(lecture);
  clearTimeout(packer.timer);
  if (lectureText(linked.lecture) === value) return linked;
  if (problem && packer.sent === value) return { problem };
  packer.timer = setTimeout(() => {
    packer.sent = value;
    if (isStillWanted()) viewer.tell({ key, value });
  }, PACK_AFTER_MS);
  return null;
}
