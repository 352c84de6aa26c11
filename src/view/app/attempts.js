// The attempts, and code that has not been judged yet. castle keeps them on disk, because the
// browser's storage belongs to one port.
//
// Each save of a draft is a new entry that replaces the one before it. So two tabs that start from
// one draft end with one each, and neither overwrites the other's.

import { fill, find, html, recall, remember } from "../page/dom.js";
import { ask, given } from "./server.js";

/**
 * @typedef {object} Program
 * @property {string} name Empty for code that was pasted.
 * @property {string} source
 * @property {string | null} language The reader's choice, if there is one.
 * @property {boolean} isFollowed Whether it came from the followed file, and may use that file's neighbours.
 */
/** @typedef {Program & { id: string, time: number, verdict: string | null }} Attempt A draft has no verdict. */

const MILLISECONDS_BEFORE_SAVING = 400;
/** Holds an edit until castle has it, in case the tab or castle is closed first. */
const UNSAVED_KEY = "castle-unsaved";

export class Attempts {
  #root = find(document, "#attempts");
  /** @type {Attempt[]} The newest first. */
  #entries = [];
  /** @type {Attempt | undefined} The entry that the next edit replaces. */
  #draft;
  /** @type {Program | undefined} */
  #unsaved;
  /** @type {number | undefined} */
  #timer;
  /** Saves go one after another, so that none arrives after the one that replaces it. */
  #saving = Promise.resolve();
  #onPick;

  /** @param {(attempt: Attempt) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    find(this.#root, "#clear-attempts").addEventListener("click", async () => {
      if (!confirm(given.labels.confirmClear)) return;
      this.keepDraft();
      await this.#saving;
      await ask("clear-attempts");
      this.#entries = [];
      this.#list();
    });
  }

  /**
   * Lists what castle has kept, and gives the code that was last worked on.
   * @returns {Promise<Program | undefined>}
   */
  async load() {
    /** @type {Program | null} */
    const unsaved = recall("localStorage", UNSAVED_KEY);
    this.#entries = await ask("attempts");
    const savedAfterAll = this.#entries.find((entry) => !entry.verdict && entry.source === unsaved?.source);
    if (unsaved) this.#save(unsaved, null, Date.now(), savedAfterAll);
    this.#list();
    return this.#entries[0];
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
   * @param {Program} program
   * @param {string} verdict
   * @param {number} time When judging began. An edit made since then stays the newer.
   */
  record(program, verdict, time) {
    this.#saveDraft();
    const [newest] = this.#entries;
    const same = this.#entries.find((entry) => entry.source === program.source && (!entry.verdict || entry === newest));
    if (same === this.#draft) this.#draft = undefined;
    this.#save(program, verdict, time, same);
  }

  #saveDraft() {
    if (this.#unsaved) this.#draft = this.#save(this.#unsaved, null, Date.now(), this.#draft);
    this.#unsaved = undefined;
  }

  /**
   * @param {Program} program
   * @param {string | null} verdict
   * @param {number} time
   * @param {Attempt | undefined} replaced
   */
  #save(program, verdict, time, replaced) {
    const attempt = { ...program, id: crypto.randomUUID(), time, verdict };
    const others = this.#entries.filter((entry) => entry !== replaced);
    this.#entries = [attempt, ...others].sort((one, other) => other.time - one.time);
    this.#list();
    const saved = this.#saving.then(() => ask("save-attempt", { attempt, replaces: replaced?.id }));
    this.#saving = saved.catch(() => {});
    saved.then(() => {
      if (recall("localStorage", UNSAVED_KEY)?.source === program.source) remember("localStorage", UNSAVED_KEY, null);
    });
    return attempt;
  }

  #list() {
    const clock = new Intl.DateTimeFormat(document.documentElement.lang, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
    let number = this.#entries.filter((entry) => entry.verdict).length;
    const rows = this.#entries.map((entry) => {
      const { text, tone } = given.verdicts[entry.verdict ?? ""] ?? { text: given.labels.draft, tone: "plain" };
      const title = fill(given.labels.bringBack, { what: `${entry.name} ${clock.format(entry.time)}`.trim() });
      const button = html("button", { type: "button", title }, [
        ...(entry.verdict ? [html("b", {}, [fill(given.labels.attempt, { number: number-- })])] : []),
        html("span", { class: `verdict ${tone}` }, [text]),
      ]);
      button.addEventListener("click", () => this.#onPick(entry));
      return html("li", {}, [button]);
    });
    find(this.#root, "ol").replaceChildren(...rows);
    this.#root.hidden = rows.length === 0;
  }
}
