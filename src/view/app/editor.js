// A plain text area with invisible letters, laid over a coloured copy of its text. The browser does
// the editing, so undo, Hangul input and screen readers work as they do anywhere.

import { find, html } from "../page/dom.js";

/** @typedef {{ text: string, class: string | null }} Span */
/** @typedef {{ line: number, end_line: number }} Lines */

export class Editor {
  #root;
  #area;
  #copy;
  /** @type {string[]} */
  #drawn = [];
  /** Tab indents only once the reader works in the text, so that tabbing through the page never sticks. */
  #tabIndents = false;

  /**
   * @param {HTMLElement} root
   * @param {(isReplaced: boolean) => void} onEdit Told whether nothing of the earlier text is left.
   */
  constructor(root, onEdit) {
    this.#root = root;
    this.#copy = find(root, ".lines");
    const area = (this.#area = /** @type {HTMLTextAreaElement} */ (find(root, "textarea")));
    let isReplaced = false;
    area.addEventListener("beforeinput", () => (isReplaced = area.selectionEnd - area.selectionStart === area.value.length));
    area.addEventListener("input", (event) => {
      this.#draw();
      const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      if (isReplaced && isPasted) this.#rewind();
      onEdit(isReplaced);
    });
    area.addEventListener("keydown", (event) => this.#press(event));
    area.addEventListener("pointerdown", () => (this.#tabIndents = true));
    area.addEventListener("blur", () => (this.#tabIndents = false));
    // The text area is as large as its text, and only the frame around it may scroll.
    area.addEventListener("scroll", () => area.scrollTo(0, 0));
    this.#draw();
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    this.#area.value = text;
    this.#draw();
  }

  focus() {
    this.#area.focus({ preventScroll: true });
  }

  /** @param {Span[][]} lines The spans of each line of the present text. */
  colour(lines) {
    lines.forEach((spans, index) => {
      if (spans.map((span) => span.text).join("") !== this.#drawn[index]) return;
      const parts = spans.map((span) => (span.class ? html("span", { class: `syntax-${span.class}` }, [span.text]) : span.text));
      this.#copy.children[index].replaceChildren(...parts);
    });
  }

  /** @param {Lines[]} suspects The likeliest first, which is scrolled to. */
  mark(suspects) {
    const rows = /** @type {HTMLElement[]} */ ([...this.#copy.children]);
    const isSuspect = (/** @type {number} */ number) => suspects.some(({ line, end_line }) => line <= number && number <= end_line);
    rows.forEach((row, index) => row.classList.toggle("suspect", isSuspect(index + 1)));
    const first = suspects.length ? rows[suspects[0].line - 1] : undefined;
    if (first) this.#root.scrollTo(0, first.offsetTop - this.#root.clientHeight / 2);
  }

  #rewind() {
    this.#area.setSelectionRange(0, 0);
    requestAnimationFrame(() => this.#root.scrollTo(0, 0));
  }

  /** Redraws only the lines that changed, so that the others keep their colours meanwhile. */
  #draw() {
    const [before, now] = [this.#drawn, this.text.split("\n")];
    const most = Math.min(before.length, now.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head] === now[head]) head++;
    while (head + tail < most && before.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const rows = [...this.#copy.children];
    for (const row of rows.slice(head, before.length - tail)) row.remove();
    const changed = new DocumentFragment();
    for (const line of now.slice(head, now.length - tail)) changed.append(html("div", {}, [line]));
    this.#copy.insertBefore(changed, rows[before.length - tail] ?? null);
    this.#drawn = now;
    this.#root.classList.toggle("empty", !this.text);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const { value, selectionStart, selectionEnd } = this.#area;
    if (event.key === "Enter") {
      const line = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
      this.#type(event, `\n${line.match(/^[ \t]*/)}`);
    } else if (event.key === "Tab" && this.#tabIndents && selectionStart === selectionEnd) {
      this.#type(event, /^\t/m.test(value) ? "\t" : "    ");
    }
    if (event.key !== "Tab") this.#tabIndents = event.key !== "Escape";
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} text What the key types instead.
   */
  #type(event, text) {
    event.preventDefault();
    // Nothing newer adds to the browser's undo history.
    document.execCommand("insertText", false, text);
  }
}
