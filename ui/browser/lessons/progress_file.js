// A student's progress as one file, to hand in or to open on another device. docs/progress.md gives
// the format. `course` is the data of the part in ui/teaching/lessons/course_map.py.
import { isResult, mergeResult, resultOf } from "../pages/progress.js";
import { mergeStep, recordOf } from "./lesson_record.js";

const FORMAT = "pac-lab.progress";
const VERSION = 1;
const LARGEST_BYTES = 1_000_000;
const NOTE =
  "This progress is self-reported. It comes from the student's own browser, and anyone can edit this file.";

function stepsSeen(lesson) {
  return lesson.steps.flatMap(({ name, title, options }) => {
    const record = recordOf(lesson.name, name);
    if (!record) return [];
    const seen = new Date(record.seen).toJSON() ?? new Date().toJSON();
    const [answer, correct] = options[record.choice] ?? [];
    const prediction = answer === undefined ? undefined : { answer, correct, choice: record.choice };
    return [{ title, name, seen, first_prediction: prediction }];
  });
}

function lessonInWords({ title, steps }, total) {
  const made = steps.map((step) => step.first_prediction).filter(Boolean);
  const right = made.filter((each) => each.correct).length;
  const predictions = made.length ? `, ${right} of ${made.length} first predictions correct` : "";
  return `${title}: ${steps.length} of ${total} steps seen${predictions}`;
}

export function progressAsText(course) {
  const lessons = course.lessons.map((each) => ({ ...each, steps: stepsSeen(each) }));
  const results = course.practice.map((each) => ({ ...each, ...resultOf(each.kind, course.largestSeed) }));
  const count = (result) => results.filter((each) => each.result === result).length;
  const file = {
    format: FORMAT,
    version: VERSION,
    note: NOTE,
    saved: new Date(),
    summary: [
      ...lessons.map((each, index) => lessonInWords(each, course.lessons[index].steps.length)),
      `Practice: ${count("right")} correct, ${count("wrong")} missed, ${count("none")} not answered`,
    ],
    lessons: lessons.filter((each) => each.steps.length),
    practice: results.filter((each) => each.result !== "none"),
  };
  return JSON.stringify(file, null, 2);
}

const isListOf = (list, isItem) => Array.isArray(list) && list.every((item) => item && isItem(item));

const isStep = ({ name, seen, first_prediction: prediction }) =>
  typeof name === "string" &&
  typeof seen === "string" &&
  Date.parse(seen) >= 0 &&
  (prediction === undefined || (Number.isInteger(prediction?.choice) && prediction.choice >= 0));

// Checks the whole file before anything is stored. Throws an error whose message is for the student.
export async function readProgressFile(file, { largestSeed }) {
  const refusal = (why) => new Error(`“${file.name}” ${why}. Your progress has not changed.`);
  if (file.size > LARGEST_BYTES) throw refusal("is too large to be a progress file");
  const saved = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (saved?.format !== FORMAT) throw refusal("is not a PAC Lab progress file, or it is incomplete");
  if (saved.version > VERSION) throw refusal("was saved by a newer version of PAC Lab. Open it there");
  const isWhole =
    saved.version === VERSION &&
    isListOf(saved.lessons, ({ name, steps }) => typeof name === "string" && isListOf(steps, isStep)) &&
    isListOf(saved.practice, (each) => typeof each.kind === "string" && isResult(each, largestSeed));
  if (!isWhole) throw refusal("is damaged. Download it again on the device where you worked");
  return saved;
}

// Counts the steps and the results that it merged, and the entries that this course does not have.
export function mergeProgress(saved, course) {
  const counts = { steps: 0, results: 0, unknown: 0 };
  for (const lesson of saved.lessons) {
    const own = course.lessons.find((each) => each.name === lesson.name);
    for (const { name, seen, first_prediction: prediction } of lesson.steps) {
      const step = own?.steps.find((each) => each.name === name);
      counts[step ? "steps" : "unknown"]++;
      if (!step) continue;
      const choice = step.options[prediction?.choice] && prediction.choice;
      // A time from a clock that runs ahead would keep Continue at this step.
      mergeStep(lesson.name, name, { seen: Math.min(Date.parse(seen), Date.now()), choice });
    }
  }
  for (const entry of saved.practice) {
    const isKnown = course.practice.some((each) => each.kind === entry.kind);
    counts[isKnown ? "results" : "unknown"]++;
    if (isKnown) mergeResult(entry, course.largestSeed);
  }
  return counts;
}
