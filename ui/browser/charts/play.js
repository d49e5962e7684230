// Plays an animation, one example at a time. Every frame's data comes from ui/charts/animation.py.
import { lookUp } from "./lookup.js";

const LONGEST_MS = 12_000;
const [FRAME_MS, CALM_FRAME_MS] = [250, 500];
const ARC = 0.1; // how far a travelling point rises, on the y axis
const USUAL_SIDE = 390; // pixels: a picture of this size has its marks and words as they are given

export function loadAnimation(view, draw) {
  const { animation } = view.data;
  cancelAnimationFrame(view.playing);
  Object.assign(view, { playing: null, draw, last: animation?.last });
  if (!animation) return (view.player = view.player?.remove());
  view.player ??= mountPlayer(view);
  seek(view, view.last);
}

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function mountPlayer(view) {
  const player = Object.assign(document.createElement("button"), { className: "pac-button" });
  player.onclick = () => {
    if (view.playing) return stopAt(view, Math.ceil(view.time));
    const ms = isCalm() ? view.last * CALM_FRAME_MS : Math.min(view.last * FRAME_MS, LONGEST_MS);
    playFor(view, ms, view.time < view.last ? view.time : 0);
  };
  return view.frame.querySelector("figcaption").appendChild(player);
}

function stopAt(view, time) {
  cancelAnimationFrame(view.playing);
  view.playing = null;
  seek(view, time);
  view.draw(view);
}

// The whole animation takes so long. Returns false if the picture has none.
export function playFor(view, ms, from = 0) {
  if (!view.data?.animation) return false;
  const [started, calm] = [performance.now(), isCalm()];
  view.travel = calm ? 1 : Math.max((FRAME_MS / ms) * view.last, 1); // in frames
  const tick = () => {
    const time = from + ((performance.now() - started) / ms) * view.last;
    if (!(time < view.last) || !view.frame.isConnected) return stopAt(view, view.last);
    view.playing = requestAnimationFrame(tick);
    seek(view, calm ? Math.floor(time) : time); // with reduced motion, examples simply appear
    view.draw(view);
  };
  cancelAnimationFrame(view.playing);
  tick();
  return true;
}

function seek(view, time) {
  const { animation, caption } = view.data;
  const frame = Math.ceil((view.time = time));
  const rests = frame === view.last && !view.playing;
  const [size, closing] = rests ? [animation.end, caption] : [animation.sizes[frame], ""];
  const [title, words] = lookUp([view.picture.title, view.picture.animation.caption], { ...view.at, frame });
  view.player.textContent = view.playing ? "Pause" : "Play";
  view.frame.querySelector("b").textContent = title;
  const line = view.frame.querySelector(".caption");
  line.classList.toggle("brief", !animation.end);
  line.textContent = size && words ? `${size}: ${words} ${closing}` : (size ?? closing);
}

export function tracesNow(view, size) {
  const { figure, animation } = view.data;
  const traces = figure.data.map((trace) => ({ ...trace, ...(animation && pointsNow(trace, view)) }));
  if (!figure.layout.meta?.grows) return traces;
  const scale = Math.min(size.width, size.height) / USUAL_SIDE / (view.look.large ? 1.3 : 1);
  const scaled = (style, least) => ({ ...style, size: style.size * Math.min(Math.max(scale, least), 1.6) });
  for (const trace of traces) {
    if (trace.marker) trace.marker = scaled(trace.marker, 0.6);
    if (trace.textfont) trace.textfont = scaled(trace.textfont, 0.9);
  }
  return traces;
}

// Between two frames, what is new glides from where it was to where it belongs.
function pointsNow(trace, view) {
  const { born, hops, keys, newest } = trace.meta ?? {};
  const frame = Math.ceil(view.time);
  const glide = (from, to) => (to === null || from === null ? to : to + (from - to) * (frame - view.time));
  if (born) return pointsBorn(trace, view);
  if (newest) return newestDot(view);
  if (hops) {
    const hop = (stops) => [glide(stops[frame - 2] ?? null, stops[frame - 1] ?? null)];
    return { x: hop(trace.x), y: hop(trace.y) };
  }
  if (!keys) return {};
  const now = keys.findLastIndex(([from]) => from <= frame);
  const [from, x, y] = keys[now];
  const [, oldX, oldY] = keys[now - 1] ?? keys[now];
  if (from < frame || oldX.length !== x.length) return { x, y };
  return { x: x.map((to, i) => glide(oldX[i], to)), y: y.map((to, i) => glide(oldY[i], to)) };
}

// A point with a source sets off early enough to be seen, and arrives at its own frame.
function pointsBorn({ x, y, meta: { born, source } }, { time, last, playing, travel }) {
  const frames = source && playing ? travel : 1;
  const seen = born.findLastIndex((first) => first <= last && first - frames < time) + 1;
  const points = { x: x.slice(0, seen), y: y.slice(0, seen) };
  for (let i = seen - 1; source && born[i] > time; i--) {
    const left = (born[i] - time) / Math.min(frames, born[i]);
    points.y[i] += (source[1] - y[i]) * left;
    if (source[0] === null) continue;
    points.x[i] += (source[0] - x[i]) * left * (2 - left);
    points.y[i] += (source[1] - y[i] + 4 * ARC) * left * (1 - left);
  }
  return points;
}

function newestDot({ data, time, playing }) {
  for (const { x, y, meta } of playing ? data.figure.data : []) {
    const index = meta?.born?.indexOf(Math.ceil(time)) ?? -1;
    if (index >= 0) return { x: [x[index]], y: [y[index]] };
  }
  return { x: [], y: [] };
}
