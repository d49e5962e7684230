// A draft's link. Only Python packs a lecture, so this is the editor's one call to the server.
import { lectureText } from "./drafts.js";

const PACK_AFTER_MS = 150; // one call for a run of keystrokes
const PACK_AGAIN_MS = 4000; // a call is dropped while there is no connection

const packer = { send: null, wanted: null, timer: null, refusal: null, latest: null };

export function connectPacker({ setTriggerValue }) {
  packer.send = (text) => setTriggerValue("draft", text);
}

// Gives `{query, slides}`, or `{problem}`, or null while it asks the server for them.
export function linksOf(lecture, { linked, refusal }, isStillWanted) {
  const text = lectureText(lecture);
  packer.refusal = refusal ?? packer.refusal;
  const refused = packer.refusal?.draft === text ? packer.refusal : null;
  const links = lectureText(linked.lecture) === text ? linked : refused;
  const wanted = links ? null : text;
  if (wanted !== packer.wanted) {
    packer.wanted = wanted;
    clearTimeout(packer.timer);
    if (wanted) packer.timer = setTimeout(askToPack, PACK_AFTER_MS, isStillWanted);
  }
  // A restarted server goes back to an earlier link for a moment, and the one on screen is still right.
  if (links) packer.latest = { text, links };
  return packer.latest?.text === text ? packer.latest.links : null;
}

function askToPack(isStillWanted) {
  if (!isStillWanted()) return void (packer.wanted = null);
  packer.send?.(packer.wanted);
  packer.timer = setTimeout(askToPack, PACK_AGAIN_MS, isStillWanted);
}
