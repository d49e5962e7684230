// The buttons that download a student's progress and open it again.
import { saveFile } from "../charts/save.js";
import { hasUnsavedResults } from "../pages/progress.js";
import { redrawCourseProgress } from "./lesson_progress.js";
import { hasUnsavedSteps } from "./lesson_record.js";
import { mergeProgress, progressAsText, readProgressFile } from "./progress_file.js";

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function outcome({ steps, results, unknown }) {
  const merged = `${counted(steps, "lesson step")} and ${counted(results, "practice result")}`;
  return [
    steps + results
      ? `Your progress is now combined with ${merged} from the file.`
      : "The file has no progress in this course.",
    unknown && `Left out: ${counted(unknown, "item")} that this course does not have.`,
    (hasUnsavedSteps() || hasUnsavedResults()) &&
      "This browser could not save your progress, so keep the file.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function renderProgressFile({ parentElement: root, data }) {
  root.course = data;
  if (root.firstChild) return;
  const message = make("div", { role: "status" });
  const say = (textContent, style) =>
    message.replaceChildren(make("p", { textContent, className: `pac-text ${style}` }));
  const chooser = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.onchange = async (event) => {
    event.stopPropagation(); // it is no setting of the page
    const [file] = chooser.files;
    if (!file) return;
    try {
      say(outcome(mergeProgress(await readProgressFile(file, root.course), root.course)), "info");
      redrawCourseProgress();
    } catch (refusal) {
      say(refusal.message, "warning");
    }
    chooser.value = ""; // so that the same file can be chosen again
  };
  const download = () =>
    saveFile("pac-lab-progress.json", new Blob([progressAsText(root.course)], { type: "application/json" }));
  const button = (textContent, onclick) =>
    make("button", { type: "button", className: "pac-button", textContent, onclick });
  const row = make("div", { className: "pac-row" });
  row.append(
    button("Download my progress", download),
    button("Open a progress file", () => chooser.click()),
  );
  root.append(row, chooser, message);
}
