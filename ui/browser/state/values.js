// The values on screen. Each is text, spelled as in a link.

export const viewer = {
  link: {}, // every setting, as the server last gave it
  moves: new Map(), // by name: the value of a slider that has moved since then
  typed: new Map(), // by name: text that the server has yet to read
  kept: {}, // the settings that are not in the link
  route: null,
  routes: [],
  open: new Set(), // the keys of the open folds
  visit: 0, // counts the pages opened, and the presses of Reset
  dark: false,
  dragging: false,
  keysRestAt: 0, // the time from which the last key press on a slider counts as past
  printing: false,
  tell: null, // sends an edit to the server; a saved or exported page has none
  afterChange: null, // runs after the watchers, so it knows whether the instrument could follow
};

const watchers = new Map();

export const valueOf = (name) => viewer.moves.get(name)?.value ?? viewer.link[name];

// Calls `update` after every change, for as long as the element is on the page.
export function watch(element, update) {
  watchers.set(element, update);
}

export function notify() {
  for (const [element, update] of watchers) {
    if (element.isConnected) update();
    else watchers.delete(element);
  }
  viewer.afterChange?.();
}

for (const [type, printing] of Object.entries({ beforeprint: true, afterprint: false })) {
  addEventListener(type, () => {
    viewer.printing = printing;
    notify();
  });
}

export function move(name, value) {
  viewer.typed.delete(name);
  viewer.moves.set(name, { value });
  notify();
}

// Has the server read a new value for a setting.
export function ask(name, text) {
  viewer.typed.set(name, { value: text });
  viewer.tell();
  notify();
}

// The names of the settings whose value on screen is not the one in this link, or is not yet known.
export function differences(link) {
  const moved = Object.keys(link).filter((name) => valueOf(name) !== link[name]);
  return [...moved, ...viewer.typed.keys()];
}
