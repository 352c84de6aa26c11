// The Board screen: a board that is drawn or pasted, its answer and games, and the reader's program on it.

import { find, recall, remember } from "../page/dom.js";
import { Drawing } from "./drawing.js";
import { OwnRun } from "./run.js";
import { ask, showMarkup } from "./server.js";
import { UndoableText } from "./undo.js";

/** @import { Explorer } from "../replay/explorer.js" */
/** @import { JudgeScreen } from "./judge.js" */

const MILLISECONDS_BEFORE_SOLVING = 200;
const BOARD_KEY = "castle-board";

export class BoardScreen {
  #root = find(document, "#screen-board");
  #area = /** @type {HTMLTextAreaElement} */ (find(this.#root, "textarea"));
  #atShown = /** @type {HTMLInputElement} */ (find(this.#root, "#at-shown"));
  #runButton = /** @type {HTMLButtonElement} */ (find(this.#root, "#run"));
  #content = new UndoableText(this.#area, this.#root, null, () => this.#changed());
  #drawing = new Drawing((text) => this.#content.set(text, null));
  /** @type {number[] | undefined} The archers' columns that the reader chose. */
  #chosen;
  /** @type {number | undefined} */
  #timer;
  #run;

  /** @param {JudgeScreen} judgeScreen */
  constructor(judgeScreen) {
    this.#run = new OwnRun(this.#root, judgeScreen);
    this.#runButton.addEventListener("click", () => {
      this.#run.start("trace", { board: this.#content.text, at: this.#atShown.checked ? this.#explorer?.archers : null });
    });
    this.#root.addEventListener("change-placement", () => {
      [this.#chosen, this.#atShown.checked] = [this.#explorer?.archers, true];
    });
    find(document, "#example-to-board").addEventListener("click", () => this.open(this.#area.defaultValue));
  }

  /** Shows the last board, unless another has been opened. */
  show() {
    if (this.#timer === undefined) this.#content.reset(recall("localStorage", BOARD_KEY) ?? this.#area.defaultValue, null);
  }

  /** @param {string} text */
  open(text) {
    this.show();
    [this.#chosen, this.#atShown.checked] = [undefined, false];
    this.#content.set(text, null);
    location.hash = "board";
  }

  get #explorer() {
    return /** @type {Explorer | null} */ (this.#root.querySelector("castle-explorer"));
  }

  #changed() {
    remember("localStorage", BOARD_KEY, this.#content.text);
    this.#run.clear();
    this.#runButton.disabled = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#solve(), MILLISECONDS_BEFORE_SOLVING);
  }

  async #solve() {
    const board = this.#content.text;
    const solved = await ask("board", { board });
    if (board !== this.#content.text) return;
    find(this.#root, "#board-note").textContent = solved.note ?? "";
    find(this.#root, "#answer").textContent = String(solved.answer ?? "?");
    showMarkup(find(this.#root, "#games"), solved.games ?? "");
    this.#runButton.disabled = !solved.cells;
    this.#area.ariaInvalid = String(!solved.cells);
    if (!solved.cells) return;
    this.#drawing.show(solved.cells, solved.range);
    if (this.#chosen) this.#explorer?.place(this.#chosen);
    // The board may have become too narrow for them.
    if (this.#chosen?.join() !== this.#explorer?.archers.join()) [this.#chosen, this.#atShown.checked] = [undefined, false];
  }
}
