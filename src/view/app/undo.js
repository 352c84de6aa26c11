// A text area with an undo history of its own. The browser's history knows nothing of changes that a
// script makes, and undoing across one of those splices old text into new.

/** @typedef {[start: number, end: number]} Selected */
/**
 * @typedef {object} Change
 * @property {"typed" | "pasted" | "undone" | "set"} cause
 * @property {boolean} isWhole Whether nothing of the earlier text is left.
 */

const MOST_STEPS = 1000;

/**
 * The way that a key moves through the history: -1, 1, or 0 for any other key.
 * @param {KeyboardEvent} event
 */
function direction(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return 0;
  // With a Hangul keyboard the key's name is a jamo, so its place decides.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (letter === "z") return event.shiftKey ? 1 : -1;
  return letter === "y" ? 1 : 0;
}

/** @template Note What is known of the text, such as its file's name. Undo brings that back too. */
export class UndoableText {
  #area;
  #onChange;
  /** @type {{ text: string, note: Note, isWhole: boolean, before: Selected, after: Selected }[]} */
  #steps = [];
  #at = 0;
  /** @type {"typing" | "deleting" | undefined} What may still be added to the latest step. */
  #run;
  /** @type {Selected} The selection before the edit that is under way. */
  #before = [0, 0];

  /**
   * @param {HTMLTextAreaElement} area
   * @param {HTMLElement} screen While it is shown, the undo keys work without the focus, as after a button.
   * @param {Note} note
   * @param {(change: Change) => void} onChange
   */
  constructor(area, screen, note, onChange) {
    this.#area = area;
    this.#onChange = onChange;
    this.#steps = [{ text: area.value, note, isWhole: true, before: [0, 0], after: [0, 0] }];
    area.addEventListener("compositionstart", () => this.#begin());
    area.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history")) {
        event.preventDefault();
        this.#move(event.inputType === "historyUndo" ? -1 : 1);
      } else if (!event.isComposing) this.#begin();
    });
    area.addEventListener("input", (event) => this.#edited(/** @type {InputEvent} */ (event).inputType ?? ""));
    document.addEventListener("keydown", (event) => {
      const isElsewhere = event.target !== area && event.target instanceof Element && event.target.matches("textarea, input:read-write");
      if (screen.hidden || isElsewhere || !direction(event)) return;
      event.preventDefault();
      this.#move(direction(event));
    });
  }

  get text() {
    return this.#area.value;
  }

  get note() {
    return this.#steps[this.#at].note;
  }

  set note(note) {
    this.#steps[this.#at].note = note;
  }

  /**
   * Puts another text in place of this one, as one step.
   * @param {string} text
   * @param {Note} note
   */
  set(text, note) {
    this.#before = this.#selected;
    this.#area.value = text;
    if (this.text !== this.#steps[this.#at].text) this.#push(true);
    this.note = note;
    this.#onChange({ cause: "set", isWhole: true });
  }

  /**
   * The same, and the history is forgotten.
   * @param {string} text
   * @param {Note} note
   */
  reset(text, note) {
    this.set(text, note);
    [this.#steps, this.#at] = [[this.#steps[this.#at]], 0];
  }

  /**
   * Types `text` over a range, as one step.
   * @param {Selected} range
   * @param {string} text
   * @param {Selected} selected The selection afterwards.
   */
  type([start, end], text, selected) {
    this.#before = this.#selected;
    this.#area.setRangeText(text, start, end);
    this.#area.setSelectionRange(...selected);
    if (this.text === this.#steps[this.#at].text) return;
    this.#push(false);
    this.#onChange({ cause: "typed", isWhole: false });
  }

  /** @returns {Selected} */
  get #selected() {
    return [this.#area.selectionStart, this.#area.selectionEnd];
  }

  /** A run of keys ends when the caret is moved. */
  #begin() {
    this.#before = this.#selected;
    if (this.#before.join() !== this.#steps[this.#at].after.join()) this.#run = undefined;
  }

  /** @param {string} inputType */
  #edited(inputType) {
    const step = this.#steps[this.#at];
    // The browser undid something without asking first.
    if (inputType.startsWith("history")) return void (this.#area.value = step.text);
    const run = /^insert(Composition)?Text$/.test(inputType) ? "typing" : /^deleteContent/.test(inputType) ? "deleting" : undefined;
    const continues = run !== undefined && run === this.#run;
    const isWhole = !continues && this.#before[1] - this.#before[0] === step.text.length;
    if (continues) [step.text, step.after] = [this.text, this.#selected];
    else this.#push(isWhole);
    this.#run = run;
    this.#onChange({ cause: inputType === "insertFromPaste" ? "pasted" : "typed", isWhole });
  }

  /** @param {boolean} isWhole */
  #push(isWhole) {
    const step = { text: this.text, note: this.note, isWhole, before: this.#before, after: this.#selected };
    this.#steps = [...this.#steps.slice(0, this.#at + 1), step].slice(-MOST_STEPS);
    [this.#at, this.#run] = [this.#steps.length - 1, undefined];
  }

  /** @param {number} direction */
  #move(direction) {
    const [from, to] = [this.#steps[this.#at], this.#steps[this.#at + direction]];
    if (!to) return;
    [this.#at, this.#run] = [this.#at + direction, undefined];
    this.#area.value = to.text;
    this.#area.setSelectionRange(...(direction < 0 ? from.before : to.after));
    this.#onChange({ cause: "undone", isWhole: (direction < 0 ? from : to).isWhole });
  }
}
