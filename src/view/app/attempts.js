// This problem's attempts, and code that has not been judged yet. castle keeps them on disk, because
// the browser's storage belongs to one port.
//
// Each save of a draft is a new entry that replaces the one before it. So two tabs that start from
// one draft end with one each, and neither overwrites the other's.

import { fill, find, html, recall, remember } from "../page/dom.js";
import { ask, formatTime, given, keyOfProblem, verdictChip } from "./server.js";

/**
 * @typedef {object} Program
 * @property {string} name Empty for code that was pasted.
 * @property {string} source
 * @property {string | null} language The reader's choice, if there is one.
 * @property {boolean} isFollowed Whether it came from the followed file, and may use that file's neighbours.
 * @property {string} helpers A digest of those neighbours, or empty.
 */
/**
 * A draft has no verdict. `opened` names the hints that the reader has seen.
 * @typedef {Program & { id: string, time: number, verdict: string | null, opened: string[] }} Attempt
 */

const MILLISECONDS_BEFORE_SAVING = 400;
/** Holds an edit until castle has it, in case the tab or castle is closed first. */
const UNSAVED_KEY = keyOfProblem("castle-unsaved");

/**
 * Whether a result for one holds for the other.
 * @param {Program} one
 * @param {Program} other
 */
export function isSameProgram(one, other) {
  return one.source === other.source && one.language === other.language && one.helpers === other.helpers;
}

export class Attempts {
  #root = find(document, "#attempts");
  /** @type {Attempt[]} The newest first. */
  #entries = [];
  /** @type {Attempt | undefined} The entry that the next edit replaces. */
  #draft;
  /** @type {Program | undefined} */
  #unsaved;
  /** @type {Attempt | undefined} */
  #current;
  /** @type {number | undefined} */
  #timer;
  /** Saves go one after another, so that none arrives after the one that replaces it. */
  #saving = Promise.resolve();
  #onPick;

  /** @param {(attempt: Attempt) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /**
   * Lists what castle has kept, and gives the code that was last worked on.
   * @returns {Promise<Program | undefined>}
   */
  async load() {
    /** @type {Program | null} */
    const unsaved = recall("localStorage", UNSAVED_KEY);
    this.#entries = await ask("attempts", { problem: given.problem.key });
    const savedAfterAll = this.#entries.find((entry) => !entry.verdict && entry.source === unsaved?.source);
    if (unsaved) this.#add(unsaved, null, Date.now(), savedAfterAll);
    this.#list();
    return this.#entries[0];
  }

  /** Resolves once castle has every edit. */
  flush() {
    this.#saveDraft();
    return this.#saving;
  }

  /** Deletes the draft in the editor, which was meant for another problem. */
  async discardDraft() {
    await this.flush();
    if (this.#draft) await ask("discard-attempt", { problem: given.problem.key, id: this.#draft.id });
  }

  /** Empties the list. Resolves once no save is under way, so that castle can delete its files. */
  forget() {
    [this.#entries, this.#draft, this.#unsaved] = [[], undefined, undefined];
    this.#list();
    return this.#saving;
  }

  /** @param {string} id */
  withId(id) {
    return this.#entries.find((entry) => entry.id === id);
  }

  /** @param {Program} program The latest attempt that judged it is given. */
  judging(program) {
    return this.#entries.find((entry) => entry.verdict && isSameProgram(entry, program));
  }

  /** @param {Attempt | undefined} attempt The one whose result is on show. */
  point(attempt) {
    this.#current = attempt;
    this.#list();
  }

  /** @param {Program} program Code that takes the editor. If it is a draft, edits go on from that. */
  resume(program) {
    this.keepDraft();
    this.#draft = this.#entries.find((entry) => !entry.verdict && entry.source === program.source);
  }

  /** @param {Program} program */
  noteEdit(program) {
    if (!program.source.trim()) return;
    this.#unsaved = program;
    remember("localStorage", UNSAVED_KEY, program);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#saveDraft(), MILLISECONDS_BEFORE_SAVING);
  }

  /** Leaves the draft in the list, as other code is about to take its place. */
  keepDraft() {
    this.#saveDraft();
    this.#draft = undefined;
  }

  /**
   * Adds an attempt, in place of its draft or of the newest attempt, if that has the same code.
   * @param {Program} program
   * @param {string} verdict
   * @param {number} time When judging began. An edit made since then stays the newer.
   */
  record(program, verdict, time) {
    this.#saveDraft();
    const newest = this.#entries.find((entry) => entry.verdict);
    const draft = this.#entries.find((entry) => !entry.verdict && entry.source === program.source);
    if (draft === this.#draft) this.#draft = undefined;
    return this.#add(program, verdict, time, draft ?? (newest && isSameProgram(newest, program) ? newest : undefined));
  }

  /**
   * @param {Attempt} attempt
   * @param {Partial<Attempt>} changes
   * @param {number} [job] The job whose latest result castle is to keep with it.
   */
  update(attempt, changes, job) {
    Object.assign(attempt, changes);
    if (this.#entries.includes(attempt)) this.#save(attempt, { job });
  }

  /** @param {Attempt} attempt Its result is given, or null if none was kept. */
  async resultOf({ id }) {
    await this.#saving;
    return ask("result", { problem: given.problem.key, id });
  }

  #saveDraft() {
    if (this.#unsaved) this.#draft = this.#add(this.#unsaved, null, Date.now(), this.#draft);
    this.#unsaved = undefined;
  }

  /**
   * @param {Program} program
   * @param {string | null} verdict
   * @param {number} time
   * @param {Attempt | undefined} replaced
   */
  #add(program, verdict, time, replaced) {
    /** @type {Attempt} */
    const attempt = { ...program, id: crypto.randomUUID(), time, verdict, opened: [] };
    const others = this.#entries.filter((entry) => entry !== replaced);
    this.#entries = [attempt, ...others].sort((one, other) => other.time - one.time);
    this.#save(attempt, { replaces: replaced?.id });
    return attempt;
  }

  /**
   * @param {Attempt} attempt
   * @param {{ replaces?: string, job?: number }} more
   */
  #save(attempt, more) {
    this.#list();
    const { key: problem, title } = given.problem;
    const saved = this.#saving.then(() => ask("save-attempt", { attempt: { ...attempt, problem, title }, ...more }));
    this.#saving = saved.catch(() => {});
    saved.then(() => {
      if (recall("localStorage", UNSAVED_KEY)?.source === attempt.source) remember("localStorage", UNSAVED_KEY, null);
    });
  }

  #list() {
    const list = find(this.#root, "ol");
    const focused = list.querySelector(":focus")?.id;
    let number = this.#entries.filter((entry) => entry.verdict).length;
    const rows = this.#entries.map((entry) => {
      const title = fill(given.labels.bringBack, { what: `${entry.name} ${formatTime(entry.time)}`.trim() });
      const attributes = { type: "button", id: `attempt-${entry.id}`, title, "aria-current": String(entry === this.#current) };
      const button = html("button", attributes, [
        ...(entry.verdict ? [html("b", {}, [fill(given.labels.attempt, { number: number-- })])] : []),
        verdictChip(entry.verdict),
      ]);
      button.addEventListener("click", () => this.#onPick(entry));
      return html("li", {}, [button]);
    });
    list.replaceChildren(...rows);
    if (focused) document.getElementById(focused)?.focus();
    this.#root.hidden = rows.length === 0;
  }
}
