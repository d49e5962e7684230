// Folds and popovers. The browser knows which are open, and the server sends the content of those.
import { viewer } from "../state/values.js";

export function listenToFolds(root) {
  addEventListener("click", (event) => {
    const path = event.composedPath();
    const fold = event.target.closest?.("[data-fold] > button")?.parentElement;
    const leaves = event.target.closest?.("a, [data-press]");
    shutPopovers(root, (popover) => leaves || !path.includes(popover));
    if (fold) toggle(fold);
    showFolds(root);
    if (fold?.matches(".pac-popover .pac-fold")) fold.scrollIntoView({ block: "nearest" });
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    target.closest?.(".pac-popover")?.firstElementChild.focus();
    shutPopovers(root, () => true);
    showFolds(root);
  });
}

function toggle({ dataset: { key, fold }, lastElementChild: content }) {
  if (viewer.open.delete(key)) return;
  viewer.open.add(key);
  if (fold !== "fetched") return;
  content.replaceChildren(); // it may be out of date
  viewer.tell();
}

function shutPopovers(root, isToShut) {
  for (const popover of root.querySelectorAll(".pac-popover")) {
    if (isToShut(popover)) viewer.open.delete(popover.dataset.key);
  }
}

export function showFolds(root) {
  for (const button of root.querySelectorAll("[data-fold] > button")) {
    button.setAttribute("aria-expanded", viewer.open.has(button.parentElement.dataset.key));
  }
}
