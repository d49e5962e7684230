// Chromium takes a quick stroke for a fling, even where nothing scrolls, and spends the next tap on
// stopping it: a button pressed straight after would do nothing. A cancelled stroke makes no fling.

const DRAGGED_ANY_WAY = '.handle, .pad[data-sides="4"]';
const DRAGGED_SIDEWAYS = ".pad";
const SHAKE = 10; // pixels: a shorter move has no direction yet

export function keepTapsAfterStrokes() {
  addEventListener("touchstart", ({ target, touches: [start] }) => {
    const anyWay = target.closest(DRAGGED_ANY_WAY);
    if (!anyWay && !target.closest(DRAGGED_SIDEWAYS)) return;
    // On this element alone, so that scrolling elsewhere never waits for a script.
    target.ontouchmove = (event) => {
      const [{ clientX, clientY }, secondFinger] = event.touches;
      const [across, up] = [Math.abs(clientX - start.clientX), Math.abs(clientY - start.clientY)];
      const drags = anyWay || across > Math.max(up, SHAKE);
      if (drags && !secondFinger && event.cancelable) event.preventDefault();
    };
  });
}
