// The button that pins a curve, and the key to the pinned curves. The server makes the curves.
import { ask, viewer } from "../state/values.js";

// Both lie inside the chart's frame, so they take no room from the page.
export function mountPins({ frame }) {
  const button = Object.assign(document.createElement("button"), { className: "pin", hidden: true });
  const list = Object.assign(document.createElement("ul"), { className: "pins", ariaLabel: "Pinned curves" });
  frame.querySelector("b").after(button);
  frame.append(list);
  return { button, list };
}

// `buttons` has the setting's value after each press. A saved page has none.
export function showPins(pins, key, buttons) {
  const shown = JSON.stringify([key, buttons]);
  if (shown === pins.shown) return;
  pins.shown = shown;
  // A press before the server has answered the last one would undo it.
  const setTo = (value) => () => value === null || viewer.typed.has(buttons.name) || ask(buttons.name, value);
  pins.button.hidden = !buttons;
  if (buttons) {
    const [textContent, value] = buttons.add;
    Object.assign(pins.button, { textContent, ariaDisabled: String(value === null), onclick: setTo(value) });
  }
  const items = (key?.entries ?? []).map(({ glyph, colour, words }, place) => {
    const item = document.createElement("li");
    const mark = Object.assign(document.createElement("span"), { textContent: glyph, ariaHidden: "true" });
    mark.style.color = colour;
    item.append(mark, ` ${words}`);
    if (buttons && place > 0) {
      const onclick = () => (setTo(buttons.without[place - 1])(), pins.button.focus({ preventScroll: true }));
      const properties = { textContent: "✕", ariaLabel: `Remove the pin ${words}`, onclick };
      item.append(Object.assign(document.createElement("button"), properties));
    }
    return item;
  });
  if (key)
    items.push(Object.assign(document.createElement("li"), { textContent: key.note, className: "note" }));
  pins.list.replaceChildren(...items);
}
