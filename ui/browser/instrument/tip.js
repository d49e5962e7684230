// A question mark that explains a term on hover, on focus or on a tap.
export function helpTip(term, meaning) {
  const tip = Object.assign(document.createElement("span"), { className: "pac-tip", tabIndex: 0 });
  Object.assign(tip, { role: "note", ariaLabel: `About ${term}: ${meaning}` });
  tip.append(Object.assign(document.createElement("span"), { textContent: meaning }));
  tip.onkeydown = ({ key }) => key === "Escape" && tip.blur();
  return tip;
}
