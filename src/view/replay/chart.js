// A bar for each placement, grouped by the leftmost archer. To a keyboard it is one slider.

import { find, html, showWhereItScrolls } from "../page/dom.js";

/**
 * A placement, with the three parts of its headline.
 * @typedef {object} Entry
 * @property {number} game
 * @property {number[]} archers
 * @property {number} kills
 * @property {boolean} isBest
 * @property {string} title
 * @property {string} score
 * @property {string} rank
 * @property {string} text The title and the score together.
 */

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

export class Chart {
  #root = find(document, "#chart");
  #reading = find(document, "#reading");
  #chosen = 0;
  #entries;
  #bars;

  /**
   * @param {Entry[]} entries In lexicographic order.
   * @param {number} base
   * @param {(entry: Entry) => void} onPick
   */
  constructor(entries, base, onPick) {
    const most = Math.max(...entries.map((entry) => entry.kills));
    this.#entries = entries;
    this.#bars = entries.map((entry) => {
      const bar = html("div", { class: entry.isBest ? "bar best" : "bar", "data-kills": entry.kills });
      bar.style.setProperty("--share", String(entry.kills / Math.max(most, 1)));
      bar.addEventListener("click", () => onPick(entry));
      bar.addEventListener("pointerenter", () => (this.#reading.textContent = entry.text));
      return bar;
    });
    this.#root.append(...this.#groups(base));
    this.#root.classList.toggle("roomy", entries.length <= 20);
    this.#root.addEventListener("pointerleave", () => (this.#reading.textContent = entries[this.#chosen].text));
    this.#root.addEventListener("keydown", (event) => {
      const step = KEY_STEPS[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      onPick(entries[Math.max(0, Math.min(this.#chosen + step, entries.length - 1))]);
    });
    new ResizeObserver(() => this.#reveal()).observe(this.#root);
    showWhereItScrolls(this.#root);
    find(document, "#scale").append(...[most || "", 0].map((kills) => html("span", {}, [String(kills)])));
  }

  /** @param {Entry} entry */
  show(entry) {
    this.#bars[this.#chosen].classList.remove("chosen");
    this.#chosen = this.#entries.indexOf(entry);
    this.#bars[this.#chosen].classList.add("chosen");
    this.#root.ariaValueNow = String(this.#chosen + 1);
    this.#root.ariaValueText = this.#reading.textContent = entry.text;
    this.#reveal();
  }

  /** Scrolls to the chosen bar. Only the chart moves: the page must stay where the reader is. */
  #reveal() {
    const [box, frame] = [this.#bars[this.#chosen], this.#root].map((part) => part.getBoundingClientRect());
    if (box.left < frame.left || box.right > frame.right) {
      this.#root.scrollLeft += box.left - frame.left - frame.width / 2;
    }
  }

  /** @param {number} base */
  #groups(base) {
    const leftmost = this.#entries.map((entry) => entry.archers[0]);
    return [...new Set(leftmost)].map((column) => {
      const bars = this.#bars.filter((_, index) => leftmost[index] === column);
      const group = html("div", { class: "group" }, [html("span", {}, [String(column + base)]), ...bars]);
      group.style.setProperty("--bars", String(bars.length));
      return group;
    });
  }
}
