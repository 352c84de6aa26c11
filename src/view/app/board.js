// The Board screen: a board that is drawn or pasted, its answer and games, and the reader's program on it.

import { find, recall, remember } from "../page/dom.js";
import { Drawing } from "./drawing.js";
import { JobPanel } from "./job.js";
import { ask, given, showMarkup } from "./server.js";

/** @import { Explorer } from "../replay/explorer.js" */
/** @import { Program } from "./attempts.js" */

const MILLISECONDS_BEFORE_SOLVING = 200;
const BOARD_KEY = "castle-board";

export class BoardScreen {
  #root = find(document, "#screen-board");
  #text = /** @type {HTMLTextAreaElement} */ (find(this.#root, "textarea"));
  #atShown = /** @type {HTMLInputElement} */ (find(this.#root, "#at-shown"));
  #runButton = /** @type {HTMLButtonElement} */ (find(this.#root, "#run"));
  #job = new JobPanel(find(this.#root, ".job"));
  #drawing = new Drawing((text) => {
    this.#text.value = text;
    this.#changed(false);
  });
  /** @type {number | undefined} */
  #timer;

  /** @param {() => Program} program Gives the code on the Judge screen. */
  constructor(program) {
    this.#text.value = recall("localStorage", BOARD_KEY) ?? this.example;
    this.#text.addEventListener("input", () => this.#changed(true));
    this.#runButton.addEventListener("click", () => this.#run(program()));
    this.#root.addEventListener("change-placement", () => (this.#atShown.checked = true));
  }

  get example() {
    return this.#text.defaultValue;
  }

  /** @param {string} text */
  open(text = this.#text.value) {
    this.#text.value = text;
    this.#changed(true);
  }

  /** @param {boolean} isTyped Whether the drawing has yet to follow the text. */
  #changed(isTyped) {
    remember("localStorage", BOARD_KEY, this.#text.value);
    this.#job.cancel();
    find(this.#root, "#own-game").hidden = true;
    this.#runButton.disabled = true;
    this.#atShown.checked = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#solve(isTyped), MILLISECONDS_BEFORE_SOLVING);
  }

  /** @param {boolean} isTyped */
  async #solve(isTyped) {
    const board = this.#text.value;
    const solved = await ask("board", { board });
    if (board !== this.#text.value) return;
    find(this.#root, "#board-note").textContent = solved.note ?? "";
    find(this.#root, "#answer").textContent = String(solved.answer ?? "?");
    showMarkup(find(this.#root, "#games"), solved.games ?? "");
    this.#runButton.disabled = !solved.cells;
    this.#text.ariaInvalid = String(!solved.cells);
    if (isTyped && solved.cells) this.#drawing.show(solved.cells, solved.range);
  }

  /** @param {Program} program */
  #run(program) {
    const card = find(this.#root, "#own-game");
    card.hidden = true;
    if (!program.source.trim()) return this.#job.say(given.labels.noCode);
    const { archers } = /** @type {Explorer} */ (find(this.#root, "castle-explorer"));
    const request = { ...program, board: this.#text.value, at: this.#atShown.checked ? archers : null };
    this.#job.run("trace", request, (/** @type {string} */ markup) => {
      showMarkup(find(card, ".report"), markup);
      card.hidden = false;
      find(card, "h2").focus();
    });
  }
}
