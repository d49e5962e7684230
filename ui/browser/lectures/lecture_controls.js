// The controls that the lecture's editor and “Add to a lecture” both use.
import { canStoreDrafts } from "./drafts.js";

// Children are nodes or plain text, so a teacher's words are never read as HTML.
export function domNode(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// The second click of a double click would land on whatever the first has put under the pointer.
export function actionButton(label, action, properties = {}) {
  const onclick = (event) => event.detail > 1 || action(event);
  return domNode("button", { type: "button", onclick, ...properties }, label);
}

// With a route it opens inside the app, and so keeps an upload and a draft that cannot be stored.
export function pointLink(anchor, link) {
  if (!link) return anchor.removeAttribute("href");
  anchor.href = `./${link}`;
  anchor.dataset.route = link.split("?")[0];
}

export function storageWarning() {
  if (canStoreDrafts()) return "";
  return (
    "This browser cannot store your lecture, because its storage is blocked or full. " +
    "Save the lecture to a file before you reload or close this tab."
  );
}

// Leaves equal text alone, so that a selection stays and a screen reader does not repeat it.
export function setTextIfNew(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

export function slideForm(slide, { openings, longestText }, submitLabel, onSubmit, ...otherButtons) {
  const heading = domNode("input", { type: "text", defaultValue: slide.heading, maxLength: 80 });
  const question = domNode("input", { type: "text", defaultValue: slide.question, maxLength: longestText });
  const choices = Object.entries(openings).map(([value, label]) => {
    const radio = { type: "radio", name: "opening", value, defaultChecked: value === slide.opening };
    return domNode("label", { className: "choice" }, domNode("input", radio), label);
  });
  const problem = domNode("p", { className: "problem", role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    const words = { heading: heading.value.trim(), question: question.value.trim() };
    problem.textContent = words.question ? "" : "Please type a question for this slide.";
    if (words.question) onSubmit({ ...words, opening: event.target.elements.opening.value });
  };
  const submit = domNode("button", { onclick: (event) => event.detail < 2 }, submitLabel);
  return domNode(
    "form",
    { onsubmit, oninput: () => problem.replaceChildren() },
    domNode("label", {}, "Heading (optional)", heading),
    domNode("label", {}, "Question for the class", question),
    domNode("fieldset", {}, domNode("legend", {}, "Before Reveal, show"), ...choices),
    problem,
    domNode("div", { className: "actions" }, submit, ...otherButtons),
  );
}
