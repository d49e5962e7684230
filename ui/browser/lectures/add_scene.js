// “Add to a lecture”: appends the scene on screen to the current draft, with no help from the server.
import { valueOf } from "../state/values.js";
import { appendSlide, blankSlide, currentDraft, slideCount } from "./drafts.js";
import {
  actionButton,
  domNode,
  pointLink,
  setTextIfNew,
  slideForm,
  storageWarning,
} from "./lecture_controls.js";

const sceneAdder = { data: null, isOpen: false };

export function renderAddScene({ parentElement, data }) {
  sceneAdder.data = data;
  if (!parentElement.querySelector(".pac-lecture")) parentElement.append(addScenePanel());
}

function slideOnScreen(words) {
  const { route, scene } = sceneAdder.data;
  const values = Object.entries(scene).map(([name, text]) => [name, valueOf(name) ?? text]);
  return { ...blankSlide(), ...words, link: `${route}?${new URLSearchParams(values)}` };
}

function addScenePanel() {
  const { opening, question, missing, rules } = sceneAdder.data;
  const warning = domNode("p", { className: "problem", role: "alert" });
  const outcome = domNode("p", { role: "status" });
  const onward = domNode("a", {}, "Open your lecture, and get its link");
  pointLink(onward, "lectures?topic=own");
  const form = slideForm({ ...blankSlide(), opening, question }, rules, "Add this scene", add);
  const note = missing && `A lecture is a link too, so this slide will ask for ${missing} again.`;
  const reply = domNode("div", { className: "reply" }, outcome, onward);
  const body = domNode("div", {}, warning, domNode("p", {}, note), form, reply);
  const toggle = actionButton("Add to a lecture", () => {
    sceneAdder.isOpen = !sceneAdder.isOpen;
    update();
    body.scrollIntoView({ block: "nearest" });
  });

  function update() {
    toggle.ariaExpanded = sceneAdder.isOpen;
    body.hidden = !sceneAdder.isOpen;
    onward.hidden = !slideCount(currentDraft());
    setTextIfNew(warning, storageWarning());
  }

  function add(words) {
    const draft = currentDraft();
    const number = slideCount(draft) + 1;
    if (number > rules.mostSlides) {
      outcome.textContent = `Your lecture has ${rules.mostSlides} slides, which is the limit.`;
    } else {
      appendSlide(draft.id, slideOnScreen(words));
      const title = draft.title && ` “${draft.title}”`;
      outcome.textContent = `This scene is now slide ${number} of your lecture${title}.`;
      form.reset();
    }
    update();
  }

  update();
  return domNode("div", { className: "pac-lecture add-scene" }, toggle, body);
}
