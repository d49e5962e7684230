// Plays an animation, one example at a time. Every frame's data comes from ui/charts/animation.py.
import { lookUp } from "./lookup.js";

const LONGEST_MS = 12_000;
const [FRAME_MS, CALM_FRAME_MS] = [250, 500];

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
  const [size, closing] = frame === view.last ? [animation.end, caption] : [animation.sizes[frame], ""];
  const [title, words] = lookUp([view.picture.title, view.picture.animation.caption], { ...view.at, frame });
  view.player.textContent = view.playing ? "Pause" : "Play";
  view.frame.querySelector("b").textContent = title;
  view.frame.querySelector(".caption").textContent = words ? `${size}: ${words} ${closing}` : size;
}

// Between two frames, what is new glides from where it was to where it belongs.
export function tracesNow({ data: { figure, animation }, time }) {
  if (!animation) return figure.data.map((trace) => ({ ...trace }));
  const frame = Math.ceil(time);
  const glide = (from, to) => (to === null || from === null ? to : to + (from - to) * (frame - time));
  return figure.data.map((trace) => {
    const { born, dropFrom, hops, keys } = trace.meta ?? {};
    if (born) {
      const seen = born.findLastIndex((first) => first <= frame) + 1;
      const y = trace.y.slice(0, seen).map((to, i) => (born[i] === frame ? glide(dropFrom, to) : to));
      return { ...trace, x: trace.x.slice(0, seen), y };
    }
    if (hops) {
      const [x, y] = [trace.x, trace.y].map((stops) => [
        glide(stops[frame - 2] ?? null, stops[frame - 1] ?? null),
      ]);
      return { ...trace, x, y };
    }
    if (!keys) return { ...trace };
    const now = keys.findLastIndex(([from]) => from <= frame);
    const [from, x, y] = keys[now];
    const [, oldX, oldY] = keys[now - 1] ?? keys[now];
    if (from < frame || oldX.length !== x.length) return { ...trace, x, y };
    return { ...trace, x: x.map((to, i) => glide(oldX[i], to)), y: y.map((to, i) => glide(oldY[i], to)) };
  });
}
