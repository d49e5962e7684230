// The key to the pinned curves, inside the chart's frame.

export function showPins(view) {
  const { key } = view.data;
  if (JSON.stringify(key) === view.shownKey) return;
  view.shownKey = JSON.stringify(key);
  view.pins?.remove();
  if (!key) return;
  view.pins = Object.assign(document.createElement("ul"), { className: "pins", ariaLabel: "Pinned curves" });
  for (const { glyph, colour, words } of key.entries) {
    const mark = Object.assign(document.createElement("span"), { textContent: glyph, ariaHidden: "true" });
    mark.style.color = colour;
    view.pins.appendChild(document.createElement("li")).append(mark, ` ${words}`);
  }
  view.pins.append(Object.assign(document.createElement("li"), { textContent: key.note, className: "note" }));
  view.frame.append(view.pins);
}
