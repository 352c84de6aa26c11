// One game in a player: its board, its score and the sentences of the turn.

import { Board, hue } from "./board.js";
import { fill, find, html, readData, showWhereItScrolls } from "./dom.js";
import { unpack } from "./games.js";

/** @import { PackedGames, Scene } from "./games.js" */
/**
 * @typedef {Record<"turn" | "over" | "play" | "pause" | "board" | "emptyBoard" | "column" | "columns", string>} Labels
 */

export class Pane {
  /** @type {Scene[]} */
  scenes = [];

  /**
   * @param {Element} root
   * @param {Labels} labels
   */
  constructor(root, labels) {
    this.root = root;
    this.labels = labels;
    /** @type {PackedGames} */
    this.packed = readData(root, ".games");
    this.board = new Board(this.packed, find(root, ".field"));
    this.load(0);
    this.#keepWallInView(find(root, ".stage"));
  }

  /**
   * A board that is too large for its stage scrolls, and opens on the archers.
   * @param {HTMLElement} stage
   */
  #keepWallInView(stage) {
    new ResizeObserver(() => {
      const scrolls = stage.scrollWidth > stage.clientWidth || stage.scrollHeight > stage.clientHeight;
      if (scrolls) stage.tabIndex = 0;
      else stage.removeAttribute("tabindex");
      const frame = stage.getBoundingClientRect();
      const archers = [...stage.querySelectorAll(".archer")].map((archer) => archer.getBoundingClientRect());
      const first = archers[0] ?? frame;
      const last = archers.findLast((archer) => archer.right - first.left < frame.width) ?? first;
      stage.scrollBy((first.left + last.right - frame.left - frame.right) / 2, stage.scrollHeight);
    }).observe(stage);
    showWhereItScrolls(stage);
  }

  get turns() {
    return this.scenes.length - 1;
  }

  /** @param {number} game Its index among the packed games. */
  load(game) {
    this.scenes = unpack(this.packed, game);
    this.board.place(this.packed.games[game][0]);
  }

  /** @param {number} turn From 0. Past the last turn, the game is over. */
  heading(turn) {
    return turn < this.turns ? fill(this.labels.turn, { turn: turn + 1, turns: this.turns }) : this.labels.over;
  }

  /** @param {number} turn */
  show(turn) {
    const scene = this.scenes[Math.min(turn, this.turns)];
    this.board.show(scene);
    this.board.picture.setAttribute("aria-label", this.#describe(scene));
    find(this.root, ".turn").textContent = this.heading(turn);
    find(this.root, ".score").textContent = String(scene.score);
    find(this.root, ".gain").textContent = scene.points ? `+${scene.points}` : "";
    find(this.root, ".story").replaceChildren(
      ...scene.shots.map(({ archer, victims, text }, index) =>
        html("li", { class: `${hue(index)} ${victims.length ? "" : "idle"}` }, [
          html("span", { class: "badge", "aria-hidden": "true" }, [String(archer + this.packed.base)]),
          text,
        ]),
      ),
      html("li", { class: "summary" }, [this.#summarize(scene)]),
    );
  }

  /**
   * The summary's sentences, with the columns of those who reach the wall.
   * @param {Scene} scene
   */
  #summarize({ enemies, summary }) {
    const escaping = enemies.filter((enemy) => enemy.escapes);
    const columns = [...new Set(escaping.map(({ cell }) => (cell % this.packed.columns) + this.packed.base))];
    if (columns.length === 0) return summary;
    const label = columns.length === 1 ? this.labels.column : this.labels.columns;
    columns.sort((left, right) => left - right);
    return `${summary.replace(/\.$/, "")} ${fill(label, { columns: columns.join(", ") })}`;
  }

  /**
   * The board for a screen reader, front row first.
   * @param {Scene} scene
   */
  #describe({ enemies }) {
    const { columns, base } = this.packed;
    const cells = enemies.map(({ cell }) => [Math.floor(cell / columns) + base, (cell % columns) + base]);
    cells.sort((one, other) => other[0] - one[0] || one[1] - other[1]);
    const names = cells.map(([row, column]) => `(${row}, ${column})`);
    return names.length ? `${this.labels.board} ${names.join(", ")}` : this.labels.emptyBoard;
  }
}
