// The buttons that fill the pile. The runs are those in the tables, in their order.
import { playFor } from "../charts/play.js";
import { move, viewer } from "../state/values.js";

const BUTTONS = { "1 run": 1, "10 runs": 10, "All runs": Infinity };
const [SAMPLE_MS, VERDICT_MS, FALL_MS, QUICK_FALL_MS] = [900, 250, 350, 110];

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function runButtons(instrument) {
  return Object.entries(BUTTONS).map(([textContent, count]) => {
    const onclick = () => addRuns(instrument, count);
    return Object.assign(document.createElement("button"), { textContent, onclick, className: "pac-button" });
  });
}

// The pile is full at first, and again after the last run that can be added by itself.
export function showAllRuns(instrument) {
  Object.assign(instrument, { filling: null, wanted: null, turn: null, unpictured: null });
}

// Returns whether the first picture turns to this run.
export function showRun(instrument, run) {
  if (!instrument.data.followsRun) return false;
  const isPictured = Boolean(viewer.tell) || run + 1 in instrument.tables.runs;
  instrument.unpictured = isPictured ? null : run + 1;
  if (isPictured) move("run", String(run + 1));
  else instrument.update();
  return isPictured;
}

export async function addRuns(instrument, count) {
  const turn = (instrument.turn = {}); // a later press takes over, and earlier runs land at once
  const from = instrument.wanted ?? 0;
  const most = instrument.tables?.firstRuns?.tallies.length;
  if (count === Infinity || from === most) return (showAllRuns(instrument), instrument.update());
  if (!most) return instrument.earlyPresses.push(count); // the tables are on their way
  const to = (instrument.wanted = Math.min(from + count, most));
  const fill = (runs, fallen) => ((instrument.filling = { count: runs, fallen }), instrument.update());
  const during = async (ms, act) => {
    for (const start = performance.now(); instrument.turn === turn;) {
      const part = Math.min((performance.now() - start) / ms, 1);
      act?.(part);
      if (part === 1) return;
      await new Promise(requestAnimationFrame);
    }
  };
  if (isCalm()) return (showRun(instrument, to - 1), fill(to, 1));
  fill(from, 1);
  for (let run = from; run < to && instrument.turn === turn; run++) {
    const isShown = (run + 1 === to || run + 1 in instrument.tables.runs) && showRun(instrument, run);
    if (count === 1 && isShown && instrument.hasRun && playFor(instrument.charts.run, SAMPLE_MS)) {
      await during(SAMPLE_MS + VERDICT_MS);
    }
    await during(count === 1 ? FALL_MS : QUICK_FALL_MS, (fallen) => fill(run + 1, fallen));
  }
}
