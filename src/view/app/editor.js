// A plain text area with invisible letters, under a coloured copy of its text. The browser does the
// typing, so Hangul input and screen readers work as they do anywhere.

import { find, html } from "../page/dom.js";
import { UndoableText } from "./undo.js";

/** @import { Change } from "./undo.js" */
/** @typedef {{ text: string, class: string | null }} Span */
/** @typedef {{ line: number, end_line: number }} Lines */

/** @template Note */
export class Editor {
  #root;
  #area;
  #copy;
  /** @type {string[]} */
  #drawn = [];
  /** Tab indents only once the reader works in the text, so that tabbing through the page never sticks. */
  #tabIndents = false;
  /** @type {UndoableText<Note>} */
  content;

  /**
   * @param {HTMLElement} screen
   * @param {Note} note
   * @param {(change: Change) => void} onChange
   */
  constructor(screen, note, onChange) {
    this.#root = find(screen, ".editor");
    this.#copy = find(this.#root, ".lines");
    const area = (this.#area = /** @type {HTMLTextAreaElement} */ (find(this.#root, "textarea")));
    this.content = new UndoableText(area, screen, note, (change) => {
      this.#draw();
      if (change.cause === "pasted" && change.isWhole) this.#rewind();
      if (change.cause === "undone") this.#revealCaret();
      onChange(change);
    });
    area.addEventListener("keydown", (event) => this.#press(event));
    area.addEventListener("pointerdown", () => (this.#tabIndents = true));
    area.addEventListener("blur", () => (this.#tabIndents = false));
    // The text area is as large as its text, and only the frame around it may scroll.
    area.addEventListener("scroll", () => area.scrollTo(0, 0));
    this.#showComposition();
    this.#draw();
  }

  focus() {
    this.#area.focus({ preventScroll: true });
  }

  /** @param {Span[][]} lines The spans of each line of the present text. */
  colour(lines) {
    lines.forEach((spans, index) => {
      const row = this.#copy.children[index];
      if (spans.map((span) => span.text).join("") !== this.#drawn[index] || row.querySelector(".composing")) return;
      row.replaceChildren(...spans.map((span) => (span.class ? html("span", { class: `syntax-${span.class}` }, [span.text]) : span.text)));
    });
  }

  /** @param {Lines[]} suspects The likeliest first, which is scrolled to. */
  mark(suspects) {
    const rows = /** @type {HTMLElement[]} */ ([...this.#copy.children]);
    const isSuspect = (/** @type {number} */ number) => suspects.some(({ line, end_line }) => line <= number && number <= end_line);
    const first = suspects.length ? rows[suspects[0].line - 1] : undefined;
    if (first && !first.matches(".suspect")) this.#root.scrollTo(0, first.offsetTop - this.#root.clientHeight / 2);
    rows.forEach((row, index) => row.classList.toggle("suspect", isSuspect(index + 1)));
  }

  #rewind() {
    this.#area.setSelectionRange(0, 0);
    requestAnimationFrame(() => this.#root.scrollTo(0, 0));
  }

  /**
   * The row that holds an offset in the text, and the offset within that row.
   * @param {number} offset
   */
  #place(offset) {
    const lines = this.#area.value.slice(0, offset).split("\n");
    return { row: /** @type {HTMLElement} */ (this.#copy.children[lines.length - 1]), column: lines[lines.length - 1].length };
  }

  #revealCaret() {
    const { offsetTop, offsetHeight } = this.#place(this.#area.selectionStart).row;
    const { scrollTop, clientHeight } = this.#root;
    this.#root.scrollTop = Math.min(offsetTop, Math.max(scrollTop, offsetTop + 2 * offsetHeight - clientHeight));
  }

  /** An input method may paint its own background behind a syllable that is being composed, so the copy covers that. */
  #showComposition() {
    this.#area.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing && event.data)) return;
      const { row, column } = this.#place(this.#area.selectionEnd);
      const [line, start] = [row.textContent ?? "", column - event.data.length];
      if (line.slice(start, column) !== event.data) return;
      row.replaceChildren(line.slice(0, start), html("span", { class: "composing" }, [event.data]), line.slice(column));
    });
    this.#area.addEventListener("compositionend", () => this.#copy.querySelector(".composing")?.removeAttribute("class"));
  }

  /** Redraws only the lines that changed, so that the others keep their colours meanwhile. */
  #draw() {
    const [before, now] = [this.#drawn, this.#area.value.split("\n")];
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
    this.#root.classList.toggle("empty", !this.#area.value);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || ["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
    if (event.key !== "Tab") this.#tabIndents = event.key !== "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { value, selectionStart: start, selectionEnd: end } = this.#area;
    const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
    const indent = /^\t/m.test(value) ? "\t" : "    ";
    const type = (/** @type {string} */ text) => this.content.type([start, end], text, [start + text.length, start + text.length]);
    if (event.key === "Enter") {
      type(`\n${value.slice(lineStart, start).match(/^[ \t]*/)}`);
      this.#root.scrollLeft = 0;
      this.#revealCaret();
    } else if (event.key !== "Tab" || !this.#tabIndents) return;
    else if (event.shiftKey) this.#changeLines(lineStart, (line) => line.replace(/^(\t| {1,4})/, ""));
    else if (start < end) this.#changeLines(lineStart, (line) => line && indent + line);
    else type(indent);
    event.preventDefault();
  }

  /**
   * Changes the start of each selected line. A selection that ends where a line begins leaves that line out.
   * @param {number} from Where the first of them starts.
   * @param {(line: string) => string} change
   */
  #changeLines(from, change) {
    const { value, selectionStart: start, selectionEnd: end } = this.#area;
    const to = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
    const lines = value.slice(from, to).split("\n");
    const text = lines.map(change).join("\n");
    const newStart = start === from ? from : Math.max(from, start + change(lines[0]).length - lines[0].length);
    this.content.type([from, to], text, [newStart, Math.max(newStart, end + text.length - (to - from))]);
  }
}
