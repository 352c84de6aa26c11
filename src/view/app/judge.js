// The Judge screen: joins the code, the job, the result and the attempts.
//
// The result on show always belongs to the code in the editor, or says that the code has been edited since.

import { fill, find, readData, recall, remember } from "../page/dom.js";
import { Attempts, isSameProgram } from "./attempts.js";
import { JobPanel } from "./job.js";
import { ResultPanel, verdictAlone } from "./result.js";
import { given, keyOfProblem, showNotice } from "./server.js";
import { PASTED, SourcePanel } from "./source.js";

/** @import { Attempt, Program } from "./attempts.js" */
/** @import { Result } from "./result.js" */
/** @typedef {Pick<Program, "name" | "source" | "helpers">} SavedFile */

/** The attempt whose result this tab shows. */
const SHOWN_KEY = keyOfProblem("castle-shown");
/** The followed file, as this tab last had it. */
const FILE_KEY = keyOfProblem("castle-file");

/** @param {string} text It is given as a text area would hold it. */
const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");

/** Fires "change" whenever the code changes. */
export class JudgeScreen extends EventTarget {
  #root = find(document, "#screen-judge");
  #job = new JobPanel(find(this.#root, ".job"));
  #panel = new ResultPanel(() => this.#hintOpened());
  attempts = new Attempts((attempt) => this.#pick(attempt));
  source = new SourcePanel(this.attempts, (isWhole) => this.#codeChanged(isWhole));
  /** @type {{ program: Program, attempt?: Attempt } | undefined} What the result is about. */
  #subject;
  /** @type {SavedFile | undefined} The followed file. Its source is empty if it is missing. */
  #file;

  /** @param {(input: string) => void} openInput */
  constructor(openInput) {
    super();
    const onClick = (/** @type {string} */ selector, /** @type {() => void} */ action) =>
      this.#root.querySelector(selector)?.addEventListener("click", action);
    onClick("#judge-code", () => this.judge());
    onClick("#search-longer button", () => this.judge(this.#panel.result?.longer ?? 1));
    onClick("#apply-fix", () => this.#applyFix());
    onClick("#to-input", () => openInput(this.#panel.result?.input ?? ""));
    onClick("#copy-submission", () => this.#copySubmission());
    for (const example of /** @type {{ name: string, source: string }[]} */ (readData(this.#root, "#examples"))) {
      onClick(`[data-example="${example.name}"]`, () => {
        this.source.load({ ...PASTED, ...example });
        this.judge();
      });
    }
    this.#root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.judge();
    });
  }

  /** Brings back the code, and the result that stood beside it. */
  async restore() {
    const shown = recall("sessionStorage", SHOWN_KEY);
    await this.source.restore();
    const attempt = this.attempts.withId(shown) ?? this.attempts.judging(this.source.program);
    if (attempt && !this.#job.isRunning && attempt !== this.#subject?.attempt) await this.#revisit(attempt);
  }

  /** Leaves no code and no result on this screen. Resolves once no save is under way. */
  erase() {
    const saved = this.attempts.forget();
    this.source.erase();
    this.#putAway();
    return saved;
  }

  /**
   * @param {SavedFile} file The followed file, as it is now.
   * @param {string | undefined} trouble Why it holds no program.
   * @param {boolean} isNew Whether it has just been saved, as opposed to being read when the page opens.
   * @param {boolean} waits Whether to leave it unjudged, as it may be meant for another problem.
   */
  async follow(file, trouble, isNew, waits) {
    const isKnown = !isNew && JSON.stringify(recall("sessionStorage", FILE_KEY)) === JSON.stringify(file);
    remember("sessionStorage", FILE_KEY, (this.#file = file));
    const banner = find(this.#root, "#following");
    banner.textContent = trouble ?? fill(given.labels.following, { name: file.name });
    banner.classList.toggle("warning", trouble !== undefined);
    if (trouble) return this.#putAway();
    const { isFollowed, language, source } = this.source.program;
    // After a reload the editor may be ahead of the file.
    if (isKnown && source && source !== withLineFeeds(file.source)) return this.#relate();
    this.source.show({ ...file, language: isFollowed ? language : null, isFollowed: true });
    if (!waits && (isNew || !this.attempts.judging(this.source.program))) await this.judge();
    else this.#relate();
  }

  /** @param {number} patience How many times as long as usual to search for a fix. */
  async judge(patience = 1) {
    const [program, time] = [await this.source.settledProgram(), Date.now()];
    if (!program.source.trim()) {
      this.#job.say(given.labels.noCode);
      this.source.editor.focus();
      return;
    }
    showNotice("");
    const subject = this.#begin({ program }, this.attempts.judging(program)?.opened);
    const request = { ...program, problem: given.problem.key, patience };
    const running = this.#job.run("judge", request, (/** @type {Result} */ result, isRunning, job) => {
      const isFirst = !this.#panel.result;
      this.#panel.show(result, isRunning);
      if (result.verdict) {
        subject.attempt ??= this.attempts.record(program, result.verdict, time);
        this.attempts.update(subject.attempt, { verdict: result.verdict, opened: this.#panel.opened }, job);
        this.#point(subject.attempt);
      }
      this.#relate();
      if (isFirst) this.#announce(result);
    });
    find(this.#root, ".job").scrollIntoView({ block: "nearest" });
    await running;
  }

  /**
   * Makes room for another result.
   * @param {{ program: Program, attempt?: Attempt }} subject
   * @param {string[] | undefined} opened
   */
  #begin(subject, opened) {
    this.#putAway(opened);
    this.#point(subject.attempt);
    find(this.#root, "#welcome").hidden = true;
    return (this.#subject = subject);
  }

  /** @param {string[]} [opened] */
  #putAway(opened) {
    this.#job.cancel();
    this.#subject = undefined;
    this.#panel.clear(opened);
    this.#point(undefined);
    this.#relate();
    find(this.#root, "#welcome").hidden = false;
    find(this.#root, "#announcement").textContent = "";
  }

  /** @param {Attempt | undefined} attempt */
  #point(attempt) {
    this.attempts.point(attempt);
    remember("sessionStorage", SHOWN_KEY, attempt?.id ?? null);
  }

  /** @param {Result} result */
  #announce(result) {
    find(this.#root, "#announcement").textContent = result.headline;
    find(this.#root, "#result").scrollIntoView({ block: "nearest" });
    // The button that was pressed may have gone, as Stop and Apply do.
    if (document.activeElement === document.body) find(this.#root, "#headline").focus({ preventScroll: true });
  }

  get #isCurrent() {
    return this.#subject !== undefined && isSameProgram(this.#subject.program, this.source.program);
  }

  /** @param {boolean} isWhole */
  #codeChanged(isWhole) {
    if (!this.#isCurrent && (isWhole || !this.#job.isRunning)) {
      const attempt = this.attempts.judging(this.source.program);
      if (attempt) this.#revisit(attempt);
      else if (isWhole) this.#putAway();
    }
    this.#relate();
    this.dispatchEvent(new Event("change"));
  }

  /** Line numbers, the fix and the text to submit hold only for the code that was judged. */
  #relate() {
    this.source.editor.mark(this.#isCurrent ? this.#panel.suspects : []);
    const file = this.#file;
    const differs = file && withLineFeeds(file.source) !== this.#subject?.program.source;
    this.#panel.relate(!this.#isCurrent, differs ? fill(given.labels.fileDiffers, { name: file.name }) : "");
  }

  #hintOpened() {
    if (this.#subject?.attempt) this.attempts.update(this.#subject.attempt, { opened: this.#panel.opened });
    this.#relate();
  }

  /** @param {Attempt} attempt */
  #pick(attempt) {
    this.source.show(attempt);
    if (attempt.verdict && attempt !== this.#subject?.attempt) this.#revisit(attempt);
  }

  /** @param {Attempt} attempt */
  async #revisit(attempt) {
    const subject = this.#begin({ program: attempt, attempt }, attempt.opened);
    const result = await this.attempts.resultOf(attempt);
    if (this.#subject !== subject) return;
    this.#panel.show(result ?? verdictAlone(attempt.verdict ?? ""), false);
    this.#relate();
  }

  #applyFix() {
    const source = this.#panel.result?.mended;
    if (!source) return;
    this.source.load({ ...this.source.program, source });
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
