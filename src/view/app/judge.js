// The Judge screen: joins the code, the job, the result and the attempts.

import { fill, find, readData } from "../page/dom.js";
import { Attempts } from "./attempts.js";
import { JobPanel } from "./job.js";
import { ResultPanel } from "./result.js";
import { given, showNotice } from "./server.js";
import { SourcePanel } from "./source.js";

/** @import { Program } from "./attempts.js" */
/** @import { Result } from "./result.js" */

export class JudgeScreen {
  #root = find(document, "#screen-judge");
  #job = new JobPanel(find(this.#root, ".job"));
  #panel = new ResultPanel(() => this.#markSuspects());
  #attempts = new Attempts((attempt) => this.#revisit(attempt));
  source = new SourcePanel(this.#attempts, () => this.#markSuspects());
  /** @type {Program | undefined} The program that the result is about. */
  #judged;
  /** @type {Map<string, Result>} By source, so that an earlier attempt comes back with its result. */
  #results = new Map();

  /** @param {(board: string) => void} openBoard */
  constructor(openBoard) {
    const onClick = (/** @type {string} */ selector, /** @type {() => void} */ action) =>
      find(this.#root, selector).addEventListener("click", action);
    onClick("#judge-code", () => this.judge());
    onClick("#apply-fix", () => this.#applyFix());
    onClick("#to-board", () => openBoard(this.#panel.result?.board ?? ""));
    onClick("#copy-submission", () => this.#copySubmission());
    for (const example of /** @type {{ name: string, source: string }[]} */ (readData(this.#root, "#examples"))) {
      onClick(`[data-example="${example.name}"]`, () => {
        this.source.load({ ...example, language: null, isFollowed: false });
        this.judge();
      });
    }
    this.#root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.judge();
    });
  }

  /** @param {{ name: string, source: string }} file The followed file, as it was just saved. */
  judgeSaved(file) {
    const { isFollowed, language } = this.source.program;
    find(this.#root, "#following").textContent = fill(given.labels.following, { name: file.name });
    this.source.show({ ...file, language: isFollowed ? language : null, isFollowed: true });
    this.judge();
  }

  async judge() {
    const [{ program }, time] = [this.source, Date.now()];
    if (!program.source.trim()) {
      this.#job.say(given.labels.noCode);
      this.source.editor.focus();
      return;
    }
    showNotice("");
    this.#begin(program);
    const running = this.#job.run("judge", program, (/** @type {Result} */ result, isFinal) => {
      const isFirst = !this.#panel.result;
      this.#show(result, isFinal);
      if (isFirst) this.#announce(result);
      if (isFirst && result.verdict) this.#attempts.record(program, result.verdict, time);
      if (isFinal) this.#results.set(program.source, result);
    });
    find(this.#root, ".job").scrollIntoView({ block: "nearest" });
    await running;
  }

  /** @param {Program} program */
  #begin(program) {
    this.#judged = program;
    this.#panel.clear();
    this.#markSuspects();
    find(this.#root, "#welcome").hidden = true;
    find(this.#root, "#announcement").textContent = "";
  }

  /**
   * @param {Result} result
   * @param {boolean} isFinal
   */
  #show(result, isFinal) {
    this.#panel.show(result, isFinal);
    this.#markSuspects();
  }

  /** @param {Result} result */
  #announce(result) {
    find(this.#root, "#announcement").textContent = result.headline;
    find(this.#root, "#result").scrollIntoView({ block: "nearest" });
    // The button that was pressed may have gone, as Stop and Apply do.
    if (document.activeElement === document.body) find(this.#root, "#headline").focus({ preventScroll: true });
  }

  /** Line numbers hold only for the text that was judged. */
  #markSuspects() {
    const isCurrent = this.source.editor.text === this.#judged?.source;
    this.source.editor.mark(isCurrent ? this.#panel.suspects : []);
    find(this.#root, "#outdated").hidden = isCurrent;
  }

  /** @param {Program} attempt */
  #revisit(attempt) {
    this.source.show(attempt);
    const result = this.#results.get(attempt.source);
    if (!result) return;
    this.#job.cancel();
    this.#begin(attempt);
    this.#show(result, true);
  }

  #applyFix() {
    const source = this.#panel.result?.mended;
    if (!source || !this.#judged) return;
    this.source.load({ ...this.#judged, source });
    this.judge();
  }

  async #copySubmission() {
    const code = find(this.#root, "#submission pre");
    const status = find(this.#root, "#copy-status");
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      status.textContent = given.labels.copied;
      setTimeout(() => (status.textContent = ""), 4000);
    } catch {
      // The browser refused, so the text is left ready for Ctrl-C.
      find(this.#root, "#submission details").toggleAttribute("open", true);
      getSelection()?.selectAllChildren(code);
    }
  }
}
