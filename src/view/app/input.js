// The Input screen: the reader's program beside the problem's reference, on an input of the reader's.

import { find, recall, remember } from "../page/dom.js";
import { OwnRun } from "./run.js";
import { given, keyOfProblem } from "./server.js";
import { UndoableText } from "./undo.js";

/** @import { JudgeScreen } from "./judge.js" */

const INPUT_KEY = keyOfProblem("castle-input");

export class InputScreen {
  #content;

  /** @param {JudgeScreen} judgeScreen */
  constructor(judgeScreen) {
    const root = find(document, "#screen-input");
    const area = /** @type {HTMLTextAreaElement} */ (find(root, "textarea"));
    const run = new OwnRun(root, judgeScreen);
    const start = () => run.start("run", { problem: given.problem.key, input: area.value });
    area.value = recall("sessionStorage", INPUT_KEY) ?? area.value;
    this.#content = new UndoableText(area, root, null, () => {
      remember("sessionStorage", INPUT_KEY, area.value);
      run.clear();
    });
    find(root, "#run").addEventListener("click", start);
    root.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && start());
  }

  /** @param {string} text */
  open(text) {
    this.#content.set(text, null);
    location.hash = "input";
  }
}
