// The editor's two lists: a lecture's slides, and the teacher's other lectures.
import { changeDraft, changeSlide, moveSlide, openAsDraft, slideCount } from "./drafts.js";
import { actionButton, domNode, slideForm } from "./lecture_controls.js";

export function lectureInWords(lecture) {
  const count = slideCount(lecture);
  return `“${lecture.title || "Untitled"}”, with ${count} ${count === 1 ? "slide" : "slides"}`;
}

function listRow(words, ...actions) {
  return domNode("li", {}, domNode("span", {}, words), domNode("div", { className: "actions" }, ...actions));
}

// It takes the place of what was deleted, so no other Delete moves under the pointer.
function deletedRow(words, undo) {
  return domNode("li", { className: "deleted" }, domNode("span", {}, words), undo);
}

// A button's name lets the focus return to it after a redraw. Undo inherits the focus of Delete.
function rowButton(editor, label, name, change, disabled = false) {
  return actionButton(label, () => (change(), editor.redraw()), { name, disabled });
}

export function slideRows(editor, lecture) {
  const shown = lecture.slides.filter((slide) => !slide.deleted);
  return lecture.slides.map((slide) => {
    const button = (label, name, ...rest) => rowButton(editor, label, `${name}-${slide.id}`, ...rest);
    const change = (fields) => changeSlide(lecture.id, slide.id, fields);
    if (slide.deleted) {
      return deletedRow(
        "This slide is deleted.",
        button("Undo", "delete", () => change({ deleted: undefined })),
      );
    }
    const index = shown.indexOf(slide);
    const words = `${index + 1}. ${[slide.heading, slide.question].filter(Boolean).join(": ")}`;
    const open = domNode("a", { className: "open-slide" }, "Open");
    if (!lecture.id) return listRow(words, open); // a link's lecture is only read
    const row = listRow(
      words,
      open,
      button("Edit", "edit", () => editor.forms.delete(slide.id) || startEditing(editor, slide, change)),
      button("Up", "up", () => moveSlide(lecture.id, slide.id, -1), index === 0),
      button("Down", "down", () => moveSlide(lecture.id, slide.id, 1), index === shown.length - 1),
      button("Delete", "delete", () => change({ deleted: Date.now() })),
    );
    if (editor.forms.has(slide.id)) row.append(editor.forms.get(slide.id));
    return row;
  });
}

// The form outlasts a redraw, so another tab's change does not wipe what is being typed.
function startEditing(editor, slide, change) {
  const close = () => {
    editor.forms.delete(slide.id);
    editor.redraw(`edit-${slide.id}`);
  };
  const save = (words) => (change(words), close());
  editor.forms.set(
    slide.id,
    slideForm(slide, editor.data.rules, "Save", save, actionButton("Cancel", close)),
  );
}

export function otherLectureRows(editor, drafts) {
  return drafts.map((draft) => {
    const button = (label, name, change) => rowButton(editor, label, `${name}-${draft.id}`, change);
    const mark = (deleted) => changeDraft(draft.id, () => ({ deleted }));
    if (draft.deleted)
      return deletedRow(
        "This lecture is deleted.",
        button("Undo", "delete", () => mark()),
      );
    return listRow(
      lectureInWords(draft),
      button("Continue this lecture", "continue", () => openAsDraft(draft)),
      button("Delete this lecture", "delete", () => mark(Date.now())),
    );
  });
}
