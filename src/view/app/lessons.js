// The Mistakes screen: a list of the known mistakes, and one lesson at a time.

import { find } from "../page/dom.js";
import { ask, showMarkup } from "./server.js";

export class LessonsScreen {
  #root = find(document, "#screen-mistakes");
  #links = /** @type {HTMLAnchorElement[]} */ ([...this.#root.querySelectorAll(".gallery a")]);
  /** It stands in for the list where there is no room beside the lesson. */
  #menu = /** @type {HTMLSelectElement} */ (find(this.#root, "select"));

  constructor() {
    const go = (/** @type {number} */ index) => (location.hash = this.#links.at(index % this.#links.length)?.hash ?? "");
    this.#menu.addEventListener("change", () => go(this.#menu.selectedIndex));
    find(this.#root, "#previous-lesson").addEventListener("click", () => go(this.#menu.selectedIndex - 1));
    find(this.#root, "#next-lesson").addEventListener("click", () => go(this.#menu.selectedIndex + 1));
  }

  /** Shows the lesson that the address names, or else the first. */
  async show() {
    const index = Math.max(0, this.#links.findIndex((link) => link.hash === location.hash));
    const link = this.#links[index];
    this.#menu.selectedIndex = index;
    for (const other of this.#links) other.ariaCurrent = String(other === link);
    const markup = await ask("mistake", { id: link.dataset.id });
    if (link.ariaCurrent !== "true") return;
    showMarkup(find(this.#root, "#lesson"), markup);
    link.scrollIntoView({ block: "nearest" });
    if (document.activeElement === link) find(this.#root, "#lesson").focus();
  }
}
