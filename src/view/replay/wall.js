// The wall as a row of buttons. An empty cell takes the archer that was picked up, or the nearest.

import { fill, html, upTo } from "../page/dom.js";

/** @import { PackedGames } from "../page/games.js" */

export class Wall {
  /** @type {number[]} */
  #archers = [];
  /** @type {number | undefined} */
  #held;
  #base;
  #labels;
  #buttons;

  /**
   * @param {Element} field
   * @param {PackedGames} packed
   * @param {{ moveHere: string, pickUp: string }} labels
   * @param {(archers: number[]) => void} onMove
   */
  constructor(field, packed, labels, onMove) {
    this.#base = packed.base;
    this.#labels = labels;
    this.#buttons = upTo(packed.columns).map((column) => {
      const button = html("button", { type: "button" });
      button.addEventListener("click", () => {
        if (this.#archers.includes(column)) this.#hold(this.#held === column ? undefined : column);
        else onMove(this.#movedTo(column));
      });
      return button;
    });
    field.append(html("div", { class: "posts" }, this.#buttons));
  }

  /** @param {number[]} archers */
  show(archers) {
    this.#archers = archers;
    this.#hold(undefined);
  }

  /** @param {number} column */
  #movedTo(column) {
    const away = (/** @type {number} */ archer) => Math.abs(archer - column);
    const mover = this.#held ?? this.#archers.reduce((one, other) => (away(other) < away(one) ? other : one));
    return this.#archers.map((archer) => (archer === mover ? column : archer)).sort((left, right) => left - right);
  }

  /** @param {number | undefined} held */
  #hold(held) {
    this.#held = held;
    this.#buttons.forEach((button, column) => {
      const isManned = this.#archers.includes(column);
      const label = isManned ? this.#labels.pickUp : this.#labels.moveHere;
      button.ariaLabel = button.title = fill(label, { column: column + this.#base });
      button.ariaPressed = isManned ? String(column === held) : null;
    });
  }
}
