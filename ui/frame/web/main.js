// Sent once for a visit. Every other component carries only stub.js, which calls a part listed here.
import { renderChart } from "../../charts/web/chart.js";
import { renderUpload } from "../../data/web/upload_control.js";
import { connectUpload } from "../../data/web/upload_sender.js";
import { receiveTables, renderCsvButton, renderInstrument } from "../../instrument/web/instrument.js";
import { connect, receiveStatus } from "../../state/web/server.js";
import { renderAddScene } from "./add_scene.js";
import { listenToClicker } from "./clicker.js";
import { renderLectureEditor } from "./lecture_editor.js";
import { connectPacker } from "./lecture_link.js";
import { supplyClipboard } from "./copy.js";
import { closeKeyboardOnEnter } from "./keyboard.js";
import { followTheme } from "./theme.js";
import { keepTapsAfterStrokes } from "./touch.js";
import { keepTranslationCurrent } from "./translation.js";
import { renderSliders } from "../../instrument/web/sliders.js";

export default function start({ setStateValue }) {
  connect((messages) => setStateValue("messages", messages));
  if (window.pacLab) return;
  keepTranslationCurrent();
  listenToClicker();
  keepTapsAfterStrokes();
  supplyClipboard();
  closeKeyboardOnEnter();
  followTheme();
  window.pacLab = {
    add_scene: renderAddScene,
    chart: renderChart,
    csv: renderCsvButton,
    instrument: renderInstrument,
    lecture_editor: renderLectureEditor,
    lecture_packer: connectPacker,
    sliders: renderSliders,
    status: receiveStatus,
    tables: receiveTables,
    upload: renderUpload,
    upload_channel: connectUpload,
  };
  dispatchEvent(new Event("pac-lab"));
}
