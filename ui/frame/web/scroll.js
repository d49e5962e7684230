// Brings a container into view, and keeps it there while the page around it is still being drawn.

const FOLLOW_MS = 3000;
const LOOK_MS = 150;

export default function render({ data: { serial, key, block } }) {
  if (render.done === serial) return;
  render.done = serial;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  const page = document.querySelector(".stMain");
  let lastPlace = null;
  const timer = setInterval(() => {
    const target = document.querySelector(`.st-key-${key}`);
    if (!target) return;
    const { top, height } = target.getBoundingClientRect();
    const place = [top + page.scrollTop, height, page.scrollHeight, innerHeight].map(Math.round).join();
    if (place !== lastPlace) target.scrollIntoView({ behavior, block });
    lastPlace = place;
  }, LOOK_MS);

  // The viewer's own next action always wins.
  const following = new AbortController();
  const stop = () => (clearInterval(timer), following.abort());
  setTimeout(stop, FOLLOW_MS);
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(type, stop, { signal: following.signal, capture: true, passive: true });
  }
}
