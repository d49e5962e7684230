// Brings the page into line with new HTML, and leaves alone what has not changed. So a chart keeps
// its zoom, a box keeps its focus, and text that the browser has translated stays translated.

const WITH_OWN_TEXT = ".pac-text, hgroup, p, pre, span, a, button, legend, output, option";
const KEPT_BY_BROWSER = ["aria-expanded"];

export function updatePage(root, html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html });
  updateChildren(root, fresh.content);
}

const identityOf = ({ tagName, classList, dataset }) =>
  [tagName, classList[0], dataset.key, dataset.part].join();

function updateChildren(parent, fresh) {
  const unused = [...parent.children];
  const pairs = [...fresh.children].map((wanted) => {
    const place = unused.findIndex((each) => identityOf(each) === identityOf(wanted));
    return [wanted, place < 0 ? wanted.cloneNode() : unused.splice(place, 1)[0]];
  });
  for (const element of unused) element.remove();
  pairs.forEach(([wanted, element], place) => {
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
    updateElement(element, wanted);
  });
}

function updateElement(element, wanted) {
  for (const name of new Set([...element.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === element.getAttribute(name) || KEPT_BY_BROWSER.includes(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  if (element.dataset.part) return; // a script draws what is inside
  if (!wanted.matches(WITH_OWN_TEXT)) updateChildren(element, wanted);
  else if (element.source !== wanted.innerHTML) element.innerHTML = element.source = wanted.innerHTML;
}
