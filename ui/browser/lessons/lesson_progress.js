// A step's prediction and its bar of progress, and the marks on the map of the course.
import { recordOf, recordStep } from "./lesson_record.js";

export function renderLessonProgress({ parentElement: root, data }) {
  const { lesson, step, place, slide } = data;
  const page = root.closest(".pac-page");
  const options = [...page.querySelectorAll(".pac-prediction > button")];
  const identity = [lesson, step, slide].join();
  if (root.identity !== identity) {
    const right = options.findIndex((option) => "right" in option.dataset);
    if (!slide) recordStep(lesson, step);
    const choice = slide ? (slide === "revealed" ? right : null) : recordOf(lesson, step)?.choice;
    Object.assign(root, { identity, choice });
  }
  const show = () => {
    options.forEach((option, index) => (option.ariaPressed = String(index === root.choice)));
    page.toggleAttribute("data-predicted", Boolean(options[root.choice]) && slide !== "asking");
  };
  options.forEach((option, choice) => {
    option.onclick = () => {
      root.choice = choice;
      if (!slide) recordStep(lesson, step, { choice });
      show();
      scrollToAnswer(option);
    };
  });
  show();
  const bar = (root.bar ??= root.appendChild(document.createElement("progress")));
  Object.assign(bar, { max: place[1], value: place[0], ariaLabel: `Step ${place[0]} of ${place[1]}` });
}

// Shows as much as fits of the feedback and of all that follows it, with the chosen option in sight.
function scrollToAnswer(option) {
  const page = option.closest(".pac-page");
  const outcome = page.querySelector('[data-key="step-text"] > [data-key="after-prediction"]');
  const figure = page.querySelector('[data-key="step-figure"]');
  const words = outcome?.offsetHeight ? outcome : option.parentElement;
  const isBelow = figure?.getBoundingClientRect().top >= words.getBoundingClientRect().bottom; // on a phone
  (isBelow ? figure : words).scrollIntoView({ block: isBelow ? "end" : "nearest" });
  option.scrollIntoView({ block: "nearest" });
}

export const redrawCourseProgress = () => document.querySelector('[data-part="course_progress"]').redraw();

// `data` has the names of each lesson's steps.
export function renderCourseProgress({ parentElement: root, data }) {
  root.redraw = () => renderCourseProgress({ parentElement: root, data });
  let latest = null;
  for (const [lesson, steps] of Object.entries(data)) {
    const link = root.closest(".pac-page").querySelector(`[data-key="lesson-${CSS.escape(lesson)}"]`);
    const records = steps.map((step) => recordOf(lesson, step));
    const seen = records.filter(Boolean).length;
    link.dataset.progress = !seen
      ? `${steps.length} steps`
      : seen < steps.length
        ? `${seen} of ${steps.length} steps`
        : "✓ Done";
    link.style.setProperty("--seen", seen / (steps.length || 1));
    records.forEach((record, index) => {
      if (record?.seen >= (latest?.seen ?? 0)) latest = { seen: record.seen, link, number: index + 1 };
    });
  }
  if (!latest) return root.replaceChildren();
  const onward = Object.assign(latest.link.cloneNode(), { className: "pac-button primary" });
  onward.textContent = `Continue: ${latest.link.textContent.replace(/^\d+\. /, "")}, step ${latest.number}`;
  // The step's number ends the link, in the app and in an exported site.
  onward.setAttribute("href", latest.link.getAttribute("href").replace(/1(?=(\.html)?$)/, latest.number));
  onward.dataset.key = "continue";
  root.replaceChildren(onward);
}
