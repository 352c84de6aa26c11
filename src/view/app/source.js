// The reader's code: typed, pasted, dropped or opened, with its name and its language.

import { fill, find, recall, remember } from "../page/dom.js";
import { Editor } from "./editor.js";
import { ask, given, showNotice } from "./server.js";

/** @import { Attempts, Program } from "./attempts.js" */

const MILLISECONDS_BEFORE_COLOURING = 150;
/** What this tab's editor holds, which another tab does not share. */
const PROGRAM_KEY = "castle-program";

export class SourcePanel {
  editor = new Editor(find(document, "#editor"), (isReplaced) => this.#edited(isReplaced));
  #languages = /** @type {HTMLSelectElement} */ (find(document, "#language"));
  #name = "";
  #isFollowed = false;
  /** @type {number | undefined} */
  #timer;
  #attempts;
  #onChange;

  /**
   * @param {Attempts} attempts
   * @param {() => void} onChange
   */
  constructor(attempts, onChange) {
    this.#attempts = attempts;
    this.#onChange = onChange;
    this.#languages.addEventListener("change", () => this.#changed());
    const picker = /** @type {HTMLInputElement} */ (find(document, "#picker"));
    find(document, "#open").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => this.#open(picker.files?.[0]).finally(() => (picker.value = "")));
    this.#acceptDrops();
  }

  /** @returns {Program} */
  get program() {
    const language = this.#languages.value || null;
    return { name: this.#name, source: this.editor.text, language, isFollowed: this.#isFollowed };
  }

  /** Brings back this tab's code after a reload, or else the code that was last worked on. */
  async restore() {
    /** @type {Program | null} */
    const own = recall("sessionStorage", PROGRAM_KEY);
    if (own) this.show(own);
    const latest = await this.#attempts.load();
    if (own) this.#attempts.resume(own);
    else if (latest && !this.editor.text) this.show(latest);
  }

  /** @param {Program} program Code that is already kept. */
  show(program) {
    this.#attempts.resume(program);
    [this.#name, this.#isFollowed] = [program.name, program.isFollowed];
    this.#languages.value = program.language ?? "";
    this.editor.text = program.source;
    this.#changed();
  }

  /** @param {Program} program New code. */
  load(program) {
    this.show(program);
    this.#attempts.noteEdit(this.program);
  }

  /** @param {boolean} isReplaced */
  #edited(isReplaced) {
    if (isReplaced) {
      this.#attempts.keepDraft();
      [this.#name, this.#isFollowed] = ["", false];
    }
    this.#attempts.noteEdit(this.program);
    this.#changed();
  }

  #changed() {
    remember("sessionStorage", PROGRAM_KEY, this.program);
    find(document, "#file-name").textContent = this.#name;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#colour(), MILLISECONDS_BEFORE_COLOURING);
    this.#onChange();
  }

  async #colour() {
    const { program } = this;
    const { language, lines } = await ask("colour", program);
    if (program.source !== this.editor.text) return;
    this.editor.colour(lines);
    const isGuessed = language && !program.language;
    this.#languages.options[0].text = isGuessed ? fill(given.labels.recognised, { language }) : given.labels.automatic;
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    const { source, problem } = await ask("decode", file);
    showNotice(problem ?? "");
    if (problem) return;
    this.load({ name: file.name, source, language: null, isFollowed: false });
    location.hash = "judge";
  }

  /** A file may be dropped anywhere, since the browser would otherwise leave the app to show it. */
  #acceptDrops() {
    const holdsFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => {
      if (!holdsFile(event)) return;
      event.preventDefault();
      document.body.classList.add("dropping");
    });
    addEventListener("dragleave", () => document.body.classList.remove("dropping"));
    addEventListener("drop", (event) => {
      if (!holdsFile(event)) return;
      event.preventDefault();
      document.body.classList.remove("dropping");
      this.#open(event.dataTransfer?.files[0]);
    });
  }
}
