// Stopwatches that run inside the page, so that Playwright's own delays are not counted.

// A message posted during an animation frame arrives once that frame has been painted.
const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now());
      channel.port2.postMessage(null);
    }),
  );

const redrawn = (plot) => new Promise((resolve) => plot.once("plotly_afterplot", resolve));

const rewritten = (element) =>
  new Promise((resolve) => {
    const watcher = new MutationObserver(() => (watcher.disconnect(), resolve()));
    watcher.observe(element, { subtree: true, childList: true, characterData: true });
  });

window.probe = {
  // Sets `seconds`: from the next key press until every one of these elements is repainted.
  timeKey(elements) {
    probe.seconds = null;
    let pressed;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
    Promise.all(elements.map((element) => (element.data ? redrawn(element) : rewritten(element))))
      .then(painted)
      .then((now) => (probe.seconds = (now - pressed) / 1000));
  },

  // Sets `rate`: redraws a second from now on. Two within one frame count as one.
  countRedraws(plot) {
    const start = performance.now();
    const frames = new Set();
    plot.on("plotly_afterplot", () => requestAnimationFrame((frame) => frames.add(frame)));
    probe.rate = () => (1000 * frames.size) / (performance.now() - start);
  },
};
