// Play, pause, step and scrub through an animation. Every frame's data comes from ui/charts/animation.py.
import { lookUp } from "./lookup.js";

const PLAYER = `
  <button>Play</button><button>Step</button>
  <input type="range" min="0" aria-label="Examples seen">`;

export function loadAnimation(view, draw) {
  const { animation } = view.data;
  cancelAnimationFrame(view.playing);
  view.playing = null;
  if (!animation) {
    view.player?.remove();
    view.player = null;
    return;
  }
  view.player ??= mountPlayer(view, draw);
  view.player.querySelector("input").max = view.last = animation.last;
  seek(view, view.last);
}

function mountPlayer(view, draw) {
  const player = Object.assign(document.createElement("div"), { innerHTML: PLAYER });
  player.className = "player";
  view.frame.append(player);
  const [play, step, scrub] = player.children;
  const show = (time) => (seek(view, time), draw(view));
  const stopAt = (time) => (cancelAnimationFrame(view.playing), (view.playing = null), show(time));

  play.onclick = () => {
    if (view.playing) return stopAt(Math.ceil(view.time));
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const perSecond = calm ? 2 : Math.max(4, view.last / 12);
    const from = view.time >= view.last ? 0 : view.time;
    const started = performance.now();
    const tick = () => {
      const time = from + ((performance.now() - started) / 1000) * perSecond;
      if (time >= view.last || !player.isConnected) return stopAt(view.last);
      view.playing = requestAnimationFrame(tick);
      // With reduced motion nothing glides: examples simply appear, slowly.
      if (!calm) show(time);
      else if (Math.floor(time) !== view.time || time - from < 0.1) show(Math.floor(time));
    };
    tick();
  };
  step.onclick = () => stopAt(view.time >= view.last ? 1 : Math.floor(view.time) + 1);
  scrub.oninput = () => stopAt(Number(scrub.value));
  return player;
}

function seek(view, time) {
  const { animation, caption } = view.data;
  const frame = Math.ceil((view.time = time));
  const [play, , scrub] = view.player.children;
  const [size, closing] = frame === view.last ? [animation.end, caption] : [animation.sizes[frame], ""];
  const [title, words] = lookUp([view.picture.title, view.picture.animation.caption], { ...view.at, frame });
  play.textContent = view.playing ? "Pause" : "Play";
  scrub.value = frame;
  scrub.ariaValueText = size;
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
