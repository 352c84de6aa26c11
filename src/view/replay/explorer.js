// <castle-explorer>: keeps the wall, the chart, the headline and the player on the same placement.
// It fires "change-placement" when the reader picks another.

import { fill, find, html, readData } from "../page/dom.js";
import { finalScore } from "../page/games.js";
import { Chart } from "./chart.js";
import { Wall } from "./wall.js";

/** @import { Player } from "../page/player.js" */
/** @import { Entry } from "./chart.js" */

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function comparePlacements(one, other) {
  return one.map((column, index) => column - other[index]).find((difference) => difference !== 0) ?? 0;
}

export class Explorer extends HTMLElement {
  #player = /** @type {Player} */ (find(this, "castle-player"));
  /** @type {Entry[]} */
  #entries = [];
  /** @type {{ show(entry: Entry): void } | undefined} */
  #chart;
  /** @type {Wall | undefined} */
  #wall;
  /** The columns of the placement on show, from 0. */
  archers = /** @type {number[]} */ ([]);

  connectedCallback() {
    // In markup that a script has inserted, the player would otherwise come to life after this element.
    customElements.upgrade(this.#player);
    const { packed } = this.#player.panes[0];
    this.archers = packed.games[0][0];
    if (packed.games.length === 1 || this.#chart) return;

    /** @type {Record<"archers" | "oneKill" | "kills" | "best" | "behind" | "moveHere" | "pickUp", string>} */
    const labels = readData(this, "#chart-labels");
    const scores = packed.games.map((_, game) => finalScore(packed, game));
    const most = Math.max(...scores);
    const games = packed.games.map(([archers], game) => {
      const kills = scores[game];
      const title = fill(labels.archers, { columns: archers.map((column) => column + packed.base).join(", ") });
      const score = kills === 1 ? labels.oneKill : fill(labels.kills, { kills });
      const rank = kills === most ? labels.best : fill(labels.behind, { gap: most - kills });
      return { game, archers, kills, title, score, rank, isBest: kills === most, text: `${title}: ${score}` };
    });
    this.#entries = games.toSorted((one, other) => comparePlacements(one.archers, other.archers));
    this.#chart = new Chart(this.#entries, packed.base, (entry) => this.#pick(entry.archers));
    this.#wall = new Wall(find(this.#player, ".field"), packed, labels, (archers) => this.#pick(archers));

    const ranked = this.#entries.toSorted((one, other) => other.kills - one.kills);
    const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
    find(this, "#show-best").addEventListener("click", () => this.#pick(best.archers));
    find(this, "#show-worst").addEventListener("click", () => this.#pick(worst.archers));
    this.#reserveHeadline(best, worst);
    this.place(this.archers);
  }

  /**
   * Shows the game of `archers`, if it has that game.
   * @param {number[]} archers
   */
  place(archers) {
    const entry = this.#entries.find((entry) => entry.archers.join() === archers.join());
    if (!entry) return;
    this.archers = entry.archers;
    this.#player.load(entry.game);
    this.#wall?.show(entry.archers);
    this.#chart?.show(entry);
    find(this, "#archers").textContent = entry.title;
    find(this, "#kills").textContent = entry.score;
    find(this, "#rank").textContent = entry.rank;
    find(this, "#rank").classList.toggle("best", entry.isBest);
  }

  /** @param {number[]} archers */
  #pick(archers) {
    this.place(archers);
    this.dispatchEvent(new Event("change-placement", { bubbles: true }));
  }

  /**
   * Lays the longest headlines unseen under the real one, so that no wrapping moves the wall.
   * @param {Entry} best
   * @param {Entry} worst
   */
  #reserveHeadline(best, worst) {
    const { title } = this.#entries[this.#entries.length - 1];
    const spacers = [best, worst].map(({ rank, isBest }) =>
      html("div", { class: "result spacer" }, [
        html("h2", {}, [title]),
        html("b", { class: "kills" }, [best.score]),
        html("span", { class: isBest ? "rank best" : "rank" }, [rank]),
      ]),
    );
    find(this, ".results").append(...spacers);
  }
}

customElements.define("castle-explorer", Explorer);
