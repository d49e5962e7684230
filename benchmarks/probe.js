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
  // Seconds from the start of the visit until such an element is painted.
  async firstPainted(selector) {
    while (!document.querySelector(selector)) await rewritten(document);
    return (await painted()) / 1000;
  },

  // Sets `times`, in seconds from the next event of this type: until all the plots and one of the
  // texts are repainted, and until the sliders are instant as well.
  async time(type, plots, texts) {
    probe.times = null;
    let start;
    addEventListener(type, (event) => (start = event.timeStamp), { once: true, capture: true });
    await Promise.all([...plots.map(redrawn), texts.length && Promise.any(texts.map(rewritten))]);
    const shown = await painted();
    let instant = shown;
    while (document.querySelector(".pac-instrument:not([data-instant])")) instant = await painted();
    probe.times = [shown, instant].map((end) => (end - start) / 1000);
  },

  // Sets `times`, in seconds from the next click until the server's answer and its charts are painted.
  async timeAnswer() {
    probe.times = null;
    const start = await new Promise((resolve) =>
      addEventListener("click", (event) => resolve(event.timeStamp), { once: true, capture: true }),
    );
    await painted();
    const isBusy = () =>
      document.querySelector('[data-waiting], [data-latex], .pac-instrument[aria-busy="true"]') ||
      [...document.querySelectorAll(".pac-chart .plot")].some((plot) => plot.offsetWidth && !plot.data);
    while (isBusy()) await painted();
    probe.times = [((await painted()) - start) / 1000];
  },

  // A hand that keeps moving gives the slider a new stop in every frame. Playwright's mouse cannot:
  // it waits for the page between two moves, and so makes at most about 30 a second.
  async sweep(range, seconds) {
    const [end, far] = [performance.now() + 1000 * seconds, Math.floor((2 * range.max) / 3)];
    for (let step = 0; performance.now() < end; step++) {
      await new Promise(requestAnimationFrame);
      range.value = Math.abs((step % (2 * far)) - far);
      range.dispatchEvent(new Event("input"));
    }
  },

  // Sets `rate`: redraws a second from now on. Two within one frame count as one.
  countRedraws(plot) {
    const start = performance.now();
    const frames = new Set();
    plot.on("plotly_afterplot", () => requestAnimationFrame((frame) => frames.add(frame)));
    probe.rate = () => (1000 * frames.size) / (performance.now() - start);
  },
};
