// One game in a player: its board, its score and the sentences of the turn.

import { Board, hue } from "./board.js";
import { fill, find, html, readData } from "./dom.js";
import { unpack } from "./reel.js";

/** @import { Reel, Scene } from "./reel.js" */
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
    /** @type {Reel} */
    this.reel = readData(root, ".reel");
    this.board = new Board(this.reel, find(root, ".field"));
    this.load(0);
  }

  get turns() {
    return this.scenes.length - 1;
  }

  /** @param {number} game Its index in the reel. */
  load(game) {
    this.scenes = unpack(this.reel, game);
    this.board.place(this.reel.games[game][0]);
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
          html("span", { class: "badge", "aria-hidden": "true" }, [String(archer + this.reel.base)]),
          text,
        ]),
      ),
      html("li", { class: "outcome" }, [this.#outcome(scene)]),
    );
  }

  /**
   * The outcome's sentences, with the columns of those who reach the wall.
   * @param {Scene} scene
   */
  #outcome({ enemies, outcome }) {
    const escaping = enemies.filter((enemy) => enemy.escapes);
    const columns = [...new Set(escaping.map(({ cell }) => (cell % this.reel.columns) + this.reel.base))];
    if (columns.length === 0) return outcome;
    const label = columns.length === 1 ? this.labels.column : this.labels.columns;
    columns.sort((left, right) => left - right);
    return `${outcome.replace(/\.$/, "")} ${fill(label, { columns: columns.join(", ") })}`;
  }

  /**
   * The board for a screen reader, front row first.
   * @param {Scene} scene
   */
  #describe({ enemies }) {
    const { columns, base } = this.reel;
    const cells = enemies.map(({ cell }) => [Math.floor(cell / columns) + base, (cell % columns) + base]);
    cells.sort((one, other) => other[0] - one[0] || one[1] - other[1]);
    const names = cells.map(([row, column]) => `(${row}, ${column})`);
    return names.length ? `${this.labels.board} ${names.join(", ")}` : this.labels.emptyBoard;
  }
}
