// The parts of a page that scripts draw. Each is a function of its element and its data, and may
// return what to do once that element has left the page.
import { renderChart } from "../charts/chart.js";
import { renderSaveCharts } from "../charts/save.js";
import { renderInstrument } from "../instrument/instrument.js";
import { renderSliders } from "../instrument/sliders.js";
import { renderAddScene } from "../lectures/add_scene.js";
import { renderLectureEditor } from "../lectures/lecture_editor.js";
import { renderUpload } from "../upload/upload_control.js";
import { renderCourseProgress, renderLessonProgress } from "../lessons/lesson_progress.js";
import { renderProgressFile } from "../lessons/progress_buttons.js";
import { renderProgress } from "../pages/progress.js";
import { fitToScreen } from "./fit.js";

const PARTS = {
  add_scene: renderAddScene,
  chart: renderChart,
  instrument: renderInstrument,
  lecture_editor: renderLectureEditor,
  course_progress: renderCourseProgress,
  lesson_progress: renderLessonProgress,
  progress: renderProgress,
  progress_file: renderProgressFile,
  save_charts: renderSaveCharts,
  sliders: renderSliders,
  upload: renderUpload,
};

const whenGone = new Map();

export function drawParts(root, dataByNumber) {
  for (const [element, tidyUp] of whenGone) {
    if (!element.isConnected && whenGone.delete(element)) tidyUp?.();
  }
  // The toolbar comes last, since Share lists the charts.
  const inToolbar = (element) => Number(Boolean(element.closest('[data-key="toolbar"]')));
  for (const parentElement of [...root.querySelectorAll("[data-part]")].sort(
    (a, b) => inToolbar(a) - inToolbar(b),
  )) {
    const { part, number } = parentElement.dataset;
    whenGone.set(parentElement, PARTS[part]({ parentElement, data: dataByNumber[number] }));
  }
  fitToScreen(root);
}
