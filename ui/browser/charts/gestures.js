// Handles to drag, and a pad to draw or click on. Python hears of a gesture when it ends.
import { viewer } from "../state/values.js";

// For each handle, the indexes of the sides that it moves across and up.
// prettier-ignore
const HANDLES = { 0: [], 1: [[0]], 2: [[0], [1]], 4: [[0, 2], [1, 2], [0, 3], [1, 3]], line: [[0, 2], [1, 3]] };

export function placeHandles(view) {
  const { gestures } = view;
  if (view.gesture) return;
  const shape = gestures?.line ? "line" : gestures?.sides.length;
  if (!gestures || view.pad?.shape !== shape) view.pad = view.pad?.remove();
  if (!gestures) return;
  view.pad ??= mountPad(view, shape, gestures.sides.length);
  const { xaxis, yaxis } = view.plot._fullLayout;
  const colour = gestures.colour[Number(view.dark)];
  view.pad.style.cssText = `left: ${xaxis._offset}px; top: ${yaxis._offset}px; color: rgb(${colour});
    width: ${xaxis._length}px; height: ${yaxis._length}px`;
  view.pad.className = gestures.draws ? "pad draws" : "pad";
  view.pad.dataset.sides = gestures.sides.length;
  showSides(view, gestures.sides);
}

function showSides({ pad, plot, gestures }, sides) {
  const { xaxis, yaxis } = plot._fullLayout;
  const [outline, ...handles] = pad.children;
  const spots = handles.map(({ moves: [across, up] }) => [
    xaxis.d2p(sides[across]),
    yaxis.d2p(sides[up] ?? gestures.row),
  ]);
  handles.forEach((handle, i) => (handle.style.translate = `${spots[i][0]}px ${spots[i][1]}px`));
  if (!spots.length) return;
  const [[x, y], [farX, farY]] = [spots[0], spots.at(-1)];
  const [across, down] = [farX - x, farY - y];
  outline.style.cssText = gestures.line
    ? `left: ${x}px; top: ${y}px; width: ${Math.hypot(across, down)}px;
      transform-origin: 0 0; rotate: ${Math.atan2(down, across)}rad`
    : `left: ${Math.min(x, farX)}px; top: ${Math.min(y, farY)}px;
      width: ${Math.abs(across)}px; height: ${Math.abs(down)}px`;
}

function mountPad(view, shape, count) {
  const pad = Object.assign(document.createElement("div"), { shape, innerHTML: "<i></i>" });
  for (const moves of HANDLES[shape]) {
    pad.append(Object.assign(document.createElement("span"), { className: "handle", moves }));
  }
  view.plot.append(pad);

  function under({ clientX, clientY }) {
    const { xaxis, yaxis } = view.plot._fullLayout;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const within = (pixel, length) => Math.min(Math.max(pixel, 0), length);
    return [xaxis.p2d(within(clientX - left, width)), yaxis.p2d(within(clientY - top, height))];
  }
  pad.onpointerdown = (event) => {
    if (event.button) return;
    const [x, y] = under(event);
    const fresh = count ? [x, x, y, y].slice(0, count) : [x, y];
    const sides = event.target.moves ? [...view.gestures.sides] : fresh;
    const moves = event.target.moves ?? HANDLES[shape].at(-1) ?? [0, 1];
    // A bare click picks a point, but makes no interval or rectangle.
    view.gesture = { sides, moves, start: event, made: !event.target.moves && count < 2 };
    event.target.setPointerCapture(event.pointerId);
  };
  pad.onpointermove = (event) => {
    const { gesture } = view;
    if (!gesture) return;
    gesture.made ||= Math.hypot(event.x - gesture.start.x, event.y - gesture.start.y) > 2;
    gesture.moves.forEach((side, axis) => (gesture.sides[side] = under(event)[axis]));
    pad.classList.toggle("moving", gesture.made);
    if (gesture.made) showSides(view, gesture.sides);
  };
  pad.onpointerup = pad.onpointercancel = ({ type }) => {
    const done = type === "pointerup" && view.gesture?.made;
    if (done) viewer.tell({ key: view.gestures.key, value: view.gesture.sides });
    view.gesture = null;
    setTimeout(() => view.plot.data && placeHandles(view), done ? 1500 : 0); // in case nothing changes
  };
  return pad;
}
