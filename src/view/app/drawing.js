// A board to draw on: click or drag over cells, or move with the arrow keys and press Space.

import { fill, find, html, svg, upTo } from "../page/dom.js";
import { given } from "./server.js";

/** @type {Record<string, [number, number] | undefined>} */
const KEY_MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const FIRST_SIDE = 5;

export class Drawing {
  #root = find(document, "#drawing");
  #sizes = ["#rows", "#columns", "#range"].map((id) => /** @type {HTMLInputElement} */ (find(document, id)));
  /** @type {boolean[][]} */
  #cells = [];
  #range = 1;
  /** @type {HTMLButtonElement[][]} */
  #buttons = [];
  /** @type {boolean | undefined} What a drag turns cells into. */
  #brush;
  #onDraw;

  /** @param {(text: string) => void} onDraw Given the board in the input's format. */
  constructor(onDraw) {
    this.#onDraw = onDraw;
    this.#sizes.forEach((input, index) => {
      // Not on "input", where the 3 of a half-typed 30 would crop the drawing.
      input.addEventListener("change", () => input.reportValidity() && this.#resize(index, input.valueAsNumber));
      input.addEventListener("blur", () => (input.valueAsNumber = this.#dimensions[index]));
    });
    find(document, "#erase").addEventListener("click", () => {
      this.show(this.#cells.map((row) => row.map(() => false)), this.#range);
      this.#report();
    });
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.#brush = undefined));
    // There is something to draw on even if the text is no board.
    this.show(upTo(FIRST_SIDE).map(() => upTo(FIRST_SIDE).map(() => false)), 1);
  }

  get #dimensions() {
    return [this.#cells.length, this.#cells[0].length, this.#range];
  }

  /**
   * @param {boolean[][]} cells
   * @param {number} range
   */
  show(cells, range) {
    // New buttons would take the focus away from the cell that was just drawn.
    if (JSON.stringify([cells, range]) === JSON.stringify([this.#cells, this.#range])) return;
    [this.#cells, this.#range] = [cells, range];
    this.#dimensions.forEach((size, index) => (this.#sizes[index].valueAsNumber = size));
    this.#buttons = cells.map((line, row) => line.map((_, column) => this.#button(row, column)));
    this.#buttons[0][0].tabIndex = 0;
    this.#root.style.setProperty("--columns", String(cells[0].length));
    this.#root.replaceChildren(...this.#buttons.flat());
  }

  /**
   * Rows come and go at the top, so that what is near the wall stays there.
   * @param {number} index 0 for the rows, 1 for the columns, 2 for the range.
   * @param {number} size
   */
  #resize(index, size) {
    const [rows, columns, range] = this.#dimensions.with(index, size);
    const old = (/** @type {number} */ row) => this.#cells[row + this.#cells.length - rows];
    const line = (/** @type {number} */ row) => Array.from({ length: columns }, (_, column) => old(row)?.[column] ?? false);
    this.show(Array.from({ length: rows }, (_, row) => line(row)), range);
    this.#report();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #button(row, column) {
    const label = fill(given.labels.cell, { row: row + 1, column: column + 1 });
    const attributes = { type: "button", tabindex: -1, "aria-label": label, "aria-pressed": String(this.#cells[row][column]) };
    const figure = svg("svg", { viewBox: "-20 -20 40 40", "aria-hidden": "true" }, [svg("use", { href: "#raider", class: "enemy" })]);
    const button = html("button", { ...attributes, class: (row + column) % 2 ? "odd" : "even" }, [figure]);
    const flip = () => this.#set(row, column, !this.#cells[row][column]);
    // A mouse paints from the moment that it is pressed. A finger or a key flips one cell.
    let isPainted = false;
    button.addEventListener("pointerdown", (event) => {
      isPainted = event.pointerType === "mouse" && event.button === 0;
      if (isPainted) this.#brush = flip();
    });
    button.addEventListener("pointerenter", () => this.#brush === undefined || this.#set(row, column, this.#brush));
    button.addEventListener("click", (event) => (isPainted && event.detail > 0) || flip());
    button.addEventListener("focus", () => {
      for (const other of this.#buttons.flat()) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      const move = KEY_MOVES[event.key];
      if (!move) return;
      event.preventDefault();
      this.#buttons[row + move[0]]?.[column + move[1]]?.focus();
    });
    return button;
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {boolean} hasEnemy
   */
  #set(row, column, hasEnemy) {
    if (this.#cells[row][column] === hasEnemy) return hasEnemy;
    this.#cells[row][column] = hasEnemy;
    this.#buttons[row][column].ariaPressed = String(hasEnemy);
    this.#report();
    return hasEnemy;
  }

  #report() {
    const lines = [this.#dimensions, ...this.#cells.map((row) => row.map(Number))];
    this.#onDraw(lines.map((line) => `${line.join(" ")}\n`).join(""));
  }
}
