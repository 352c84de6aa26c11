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
 * @property {Record<string, string | undefined>} hints The markup of each hint, empty if there is nothing to tell.
 * @property {Lines[]} suspects
 * @property {string | null} input The failing input.
 * @property {string | null} mended The source with the fix applied.
 * @property {{ source: string, changes: string, isChanged: boolean } | null} submission
 * @property {boolean} isFinal If not, judging was still under way, and a hint that is missing might have come.
 * @property {number | null} longer If a longer search might find a fix, the patience to ask for.
 */

/**
 * Stands in for a result that was not kept.
 * @param {string} verdict
 * @returns {Result}
 */
export function verdictAlone(verdict) {
  const { text: headline, tone } = given.verdicts[verdict] ?? { text: verdict, tone: "warning" };
  const nothing = { notes: "", hints: {}, suspects: [], input: null, mended: null, submission: null, longer: null };
  return { verdict, headline, tone, summary: "", isFinal: false, ...nothing };
}

export class ResultPanel {
  #root = find(document, "#result");
  #hints = [...this.#root.querySelectorAll(".hints > li")].map((item) => ({
    item,
    name: item.id.replace("hint-", ""),
    button: /** @type {HTMLButtonElement} */ (find(item, "button")),
    body: find(item, ".hint-body"),
    markup: "",
    wasOpened: false,
    isOpen: false,
  }));
  #isRunning = false;
  /** @type {Result | undefined} */
  result;

  /** @param {() => void} onOpen Called when a hint opens. */
  constructor(onOpen) {
    for (const hint of this.#hints) {
      hint.button.addEventListener("click", () => {
        [hint.isOpen, hint.wasOpened] = [!hint.isOpen, true];
        this.#label();
        if (!hint.isOpen) return;
        onOpen();
        (hint.item.nextElementSibling ?? hint.item).scrollIntoView({ block: "nearest" });
        hint.button.scrollIntoView({ block: "nearest" });
      });
    }
  }

  /** The lines to mark in the source: none while a hint that names them is still to be opened. */
  get suspects() {
    const isWithheld = this.#hints.some(({ name, markup, wasOpened }) => name === "line" && markup && !wasOpened);
    return isWithheld ? [] : (this.result?.suspects ?? []);
  }

  /** The names of the hints that the reader has seen. */
  get opened() {
    return this.#hints.filter((hint) => hint.wasOpened).map((hint) => hint.name);
  }

  /**
   * Takes the result away.
   * @param {string[]} [opened] The hints to open in the next one. By default the first stays as it is, since it gives nothing away.
   */
  clear(opened) {
    this.result = undefined;
    this.#root.hidden = true;
    for (const hint of opened ? this.#hints : this.#hints.slice(1)) hint.isOpen = hint.wasOpened = opened?.includes(hint.name) ?? false;
  }

  /**
   * @param {Result} result
   * @param {boolean} isRunning Whether a better one may yet come.
   */
  show(result, isRunning) {
    [this.result, this.#isRunning] = [result, isRunning];
    this.#root.hidden = false;
    this.#root.className = `card ${result.tone}`;
    find(this.#root, "#headline").textContent = result.headline;
    find(this.#root, ".seal use").setAttribute("href", `#seal-${result.tone}`);
    showMarkup(find(this.#root, "#summary"), result.summary);
    showMarkup(find(this.#root, "#notes"), result.notes);
    for (const hint of this.#hints) {
      const markup = result.hints[hint.name] ?? "";
      // A game that is being watched must not start again when the fix arrives.
      if (markup !== hint.markup) showMarkup(find(hint.body, ".report"), (hint.markup = markup));
    }
    const showIf = (/** @type {string} */ selector, /** @type {unknown} */ condition) =>
      this.#root.querySelector(selector)?.toggleAttribute("hidden", !condition);
    showIf("#hints", Object.keys(result.hints).length);
    showIf("#apply-fix", result.mended);
    showIf("#to-input", result.input);
    showIf("#to-setup", result.verdict === null);
    showIf("#search-longer", result.longer && !isRunning);
    showIf("#unfinished", !result.isFinal && !isRunning);
    showIf("#submission", result.submission);
    find(this.#root, "#submission pre").textContent = result.submission?.source ?? "";
    showMarkup(find(this.#root, "#changes"), result.submission?.changes ?? "");
    this.#label();
  }

  /**
   * Says how the result stands to the code. Its buttons would otherwise bring back older text.
   * @param {boolean} isOutdated The editor's code has changed since.
   * @param {string} fileWarning Not empty if the followed file holds other code than was judged.
   */
  relate(isOutdated, fileWarning) {
    find(this.#root, "#outdated").hidden = !isOutdated;
    this.#root.toggleAttribute("data-outdated", isOutdated);
    for (const button of this.#root.querySelectorAll("#apply-fix, #copy-submission, #search-longer button")) {
      button.toggleAttribute("disabled", isOutdated);
    }
    find(this.#root, "#file-warning").textContent = fileWarning;
    // "As it is" would be read as being about the newer code, or about the file.
    find(this.#root, "#changes").hidden = (isOutdated || fileWarning !== "") && !this.result?.submission?.isChanged;
  }

  #label() {
    const { hintOpen, hintClose, hintLocked, hintPending, hintMissing, hintUnsought } = given.labels;
    const absence = this.result?.isFinal ? hintMissing : this.#isRunning ? hintPending : hintUnsought;
    let isLocked = false;
    for (const { item, button, body, markup, wasOpened, isOpen } of this.#hints) {
      body.hidden = !(isOpen && markup);
      const offer = body.hidden ? hintOpen : hintClose;
      button.disabled = !markup || (isLocked && !wasOpened);
      button.ariaExpanded = String(!body.hidden);
      find(button, ".state").textContent = markup ? (button.disabled ? hintLocked : offer) : absence;
      item.classList.toggle("next", !button.disabled && !wasOpened);
      isLocked ||= markup !== "" && !wasOpened;
    }
  }
}
