// The verdict, the hints that open one after another, and the code that is ready to submit.

import { find } from "../page/dom.js";
import { given, showMarkup } from "./server.js";

/** @import { Lines } from "./editor.js" */
/**
 * What view/app/result.rs makes of a report.
 * @typedef {object} Result
 * @property {string | null} verdict
 * @property {string} headline
 * @property {string} tone
 * @property {string} summary What comes before the hints, or before the code to submit.
 * @property {string} notes What comes after them.
 * @property {string[]} hints The markup of each hint, empty if there is nothing to tell.
 * @property {Lines[]} suspects
 * @property {string | null} board The failing board.
 * @property {string | null} mended The source with the fix applied.
 * @property {{ source: string, changes: string } | null} submission
 */

export class ResultPanel {
  #root = find(document, "#result");
  #hints = [...this.#root.querySelectorAll(".hints > li")].map((item) => ({
    item,
    button: /** @type {HTMLButtonElement} */ (find(item, "button")),
    body: find(item, ".hint-body"),
    markup: "",
    wasOpened: false,
  }));
  #isFinal = false;
  #onOpen;
  /** @type {Result | undefined} */
  result;

  /** @param {() => void} onOpen Called when a hint opens. */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    for (const hint of this.#hints) {
      hint.button.addEventListener("click", () => {
        hint.body.hidden = !hint.body.hidden;
        hint.wasOpened = true;
        this.#label();
        if (hint.body.hidden) return;
        this.#onOpen();
        (hint.item.nextElementSibling ?? hint.item).scrollIntoView({ block: "nearest" });
        hint.button.scrollIntoView({ block: "nearest" });
      });
    }
  }

  /** The lines to mark in the source: none while a hint that names them is still to be opened. */
  get suspects() {
    const isWithheld = this.#hints.some(({ item, markup, wasOpened }) => item.id === "hint-line" && markup && !wasOpened);
    return isWithheld ? [] : (this.result?.suspects ?? []);
  }

  /** Closes the hints. The first stays open if it was, since it gives nothing away. */
  clear() {
    this.result = undefined;
    this.#root.hidden = true;
    for (const hint of this.#hints.slice(1)) [hint.wasOpened, hint.body.hidden] = [false, true];
  }

  /**
   * @param {Result} result
   * @param {boolean} isFinal If not, hints that are missing may yet come.
   */
  show(result, isFinal) {
    [this.result, this.#isFinal] = [result, isFinal];
    this.#root.hidden = false;
    this.#root.className = `card ${result.tone}`;
    find(this.#root, "#headline").textContent = result.headline;
    find(this.#root, ".seal use").setAttribute("href", `#seal-${result.tone}`);
    showMarkup(find(this.#root, "#summary"), result.summary);
    showMarkup(find(this.#root, "#notes"), result.notes);
    this.#hints.forEach((hint, index) => {
      const markup = result.hints[index] ?? "";
      // A game that is being watched must not start again when the fix arrives.
      if (markup !== hint.markup) showMarkup(find(hint.body, ".report"), (hint.markup = markup));
      if (!markup) hint.body.hidden = true;
    });
    find(this.#root, "#hints").hidden = result.hints.length === 0;
    find(this.#root, "#apply-fix").hidden = !result.mended;
    find(this.#root, "#to-board").hidden = !result.board;
    find(this.#root, "#to-setup").hidden = result.verdict !== null;
    find(this.#root, "#submission").hidden = !result.submission;
    find(this.#root, "#submission pre").textContent = result.submission?.source ?? "";
    showMarkup(find(this.#root, "#changes"), result.submission?.changes ?? "");
    this.#label();
  }

  #label() {
    const { hintOpen, hintClose, hintLocked, hintPending, hintMissing } = given.labels;
    let isLocked = false;
    for (const { item, button, body, markup, wasOpened } of this.#hints) {
      const absence = this.#isFinal ? hintMissing : hintPending;
      const offer = body.hidden ? hintOpen : hintClose;
      button.disabled = !markup || (isLocked && !wasOpened);
      button.ariaExpanded = String(!body.hidden);
      find(button, ".state").textContent = markup ? (button.disabled ? hintLocked : offer) : absence;
      item.classList.toggle("next", !button.disabled && !wasOpened);
      isLocked ||= markup !== "" && !wasOpened;
    }
  }
}
