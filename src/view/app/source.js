// The reader's code: typed, pasted, dropped or opened, with its name and its language.

import { fill, find, recall, remember } from "../page/dom.js";
import { Editor } from "./editor.js";
import { ask, given, keyOfProblem, showNotice } from "./server.js";

/** @import { Attempts, Program } from "./attempts.js" */
/** @import { Change } from "./undo.js" */
/** @typedef {Omit<Program, "source">} Origin */

const MILLISECONDS_BEFORE_COLOURING = 150;
/** What this tab's editor holds, which another tab does not share. */
const PROGRAM_KEY = keyOfProblem("castle-program");

/** @type {Origin} */
export const PASTED = { name: "", language: null, isFollowed: false, helpers: "" };

/**
 * @param {Program} program
 * @returns {Origin}
 */
const originOf = ({ name, language, isFollowed, helpers }) => ({ name, language, isFollowed, helpers: helpers ?? "" });

export class SourcePanel {
  editor = new Editor(find(document, "#screen-judge"), PASTED, (change) => this.#edited(change));
  #content = this.editor.content;
  #languages = /** @type {HTMLSelectElement} */ (find(document, "#language"));
  /** Code has been pasted since the language was chosen, and castle has yet to say what it looks like. */
  #doubtsLanguage = false;
  /** @type {string | undefined} What the code looked like when the reader chose another language for it. */
  #overruled;
  /** @type {number | undefined} */
  #timer;
  #attempts;
  #onChange;

  /**
   * @param {Attempts} attempts
   * @param {(isWhole: boolean) => void} onChange Told whether other code has taken the editor.
   */
  constructor(attempts, onChange) {
    this.#attempts = attempts;
    this.#onChange = onChange;
    this.#languages.addEventListener("change", () => this.#choose(this.#languages.value || null));
  }

  /** @returns {Program} */
  get program() {
    return { ...this.#content.note, source: this.#content.text };
  }

  /** The same, once it is known whether the chosen language still holds. */
  async settledProgram() {
    if (this.#doubtsLanguage) await this.#colour().catch(() => {});
    return this.program;
  }

  /** Brings back this tab's code after a reload, or else the code that was last worked on. */
  async restore() {
    /** @type {Program | null} */
    const own = recall("sessionStorage", PROGRAM_KEY);
    if (own) this.#content.reset(own.source, originOf(own));
    const latest = await this.#attempts.load();
    if (latest && !own && !this.#content.text) this.#content.reset(latest.source, originOf(latest));
    this.#attempts.resume(this.program);
  }

  /** @param {Program} program Code that is already kept. */
  show(program) {
    this.#attempts.resume(program);
    this.#content.set(program.source, originOf(program));
  }

  /** @param {Program} program New code. */
  load(program) {
    this.show(program);
    this.#attempts.noteEdit(this.program);
  }

  /** Leaves nothing, not even to undo. */
  erase() {
    this.#content.reset("", PASTED);
  }

  /** @param {File} file Whether it was opened is given. */
  async open(file) {
    const { source, problem } = await ask("decode", file);
    showNotice(problem ?? "");
    if (problem) return false;
    this.load({ ...PASTED, name: file.name, source });
    location.hash = "judge";
    return true;
  }

  /** @param {Change} change */
  #edited({ cause, isWhole }) {
    if (isWhole && cause === "undone") this.#attempts.resume(this.program);
    else if (isWhole && cause !== "set") {
      this.#attempts.keepDraft();
      this.#content.note = { ...PASTED, language: this.#content.note.language };
    }
    if (cause !== "typed") this.#doubtsLanguage = cause === "pasted" && this.#content.note.language !== null;
    if (cause !== "set") this.#attempts.noteEdit(this.program);
    this.#changed(isWhole);
  }

  /** @param {string | null} language */
  #choose(language) {
    this.#content.note = { ...this.#content.note, language };
    this.#doubtsLanguage = false;
    this.#attempts.noteEdit(this.program);
    this.#changed(false);
  }

  /** @param {boolean} isWhole */
  #changed(isWhole) {
    const { program } = this;
    remember("sessionStorage", PROGRAM_KEY, program.source ? program : null);
    find(document, "#file-name").textContent = program.name;
    this.#languages.value = program.language ?? "";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#colour(), MILLISECONDS_BEFORE_COLOURING);
    this.#onChange(isWhole);
  }

  async #colour() {
    const { program } = this;
    const { language, looksLike, lines } = await ask("colour", program);
    if (program.source !== this.#content.text || program.language !== this.#content.note.language) return;
    if (this.#doubtsLanguage && looksLike && looksLike !== this.#overruled) return this.#choose(null);
    [this.#doubtsLanguage, this.#overruled] = [false, looksLike ?? this.#overruled];
    this.editor.colour(lines);
    const isGuessed = language && !program.language;
    this.#languages.options[0].text = isGuessed ? fill(given.labels.recognised, { language }) : given.labels.automatic;
  }
}
