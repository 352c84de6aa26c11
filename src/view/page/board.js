// Draws a scene: the field, the wall, the archers with their ranges, the enemies and the arrows.

import { svg, upTo } from "./dom.js";
import { isVacant } from "./games.js";

/** @import { PackedGames, Scene, Shot } from "./games.js" */

const CELL = 40;
/** Room for the row numbers on the left, and for the column numbers below the wall. */
const MARGIN = 24;
const WALL_HEIGHT = 50;
/** How far below the field the archers stand. */
const POST_DEPTH = 29;
const SHORTEST_ARROW = 21;
/** The colours that board.css has for archers. */
const HUES = 8;
/** The distances by which the outlines of ranges are inset, so that none hides its neighbour's. */
const INSETS = [1.5, 3.5, 5.5, 7.5];

const middle = (/** @type {number} */ index) => (index + 0.5) * CELL;

/**
 * The class that colours an archer, its range, its arrow and its line of the story.
 * @param {number} index
 */
export const hue = (index) => `hue-${index % HUES}`;

export class Board {
  #ranges = svg("g");
  #army = svg("g", { class: "army" });
  #marks = svg("g", { class: "marks" });
  #arrows = svg("g");
  #archers = svg("g");
  /** @type {number[]} */
  #placement = [];

  /**
   * @param {PackedGames} packed
   * @param {HTMLElement} frame Takes the picture, and its proportions as CSS variables.
   */
  constructor(packed, frame) {
    this.packed = packed;
    // Under bent rules an archer may stand beyond the last column.
    this.wallLength = Math.max(packed.columns, ...packed.games[0][0].map((column) => column + 1));
    const width = this.wallLength * CELL + MARGIN;
    const height = packed.rows * CELL + WALL_HEIGHT + MARGIN;
    this.figures = packed.enemies.map((cell) => this.#figure("raider", "enemy", cell));
    this.#army.append(...this.figures);
    // A nested picture clips the enemies that have marched past the wall.
    const field = svg("svg", { width: packed.columns * CELL, height: packed.rows * CELL }, [this.#army]);
    this.picture = svg("svg", { class: "board", role: "img", viewBox: `${-MARGIN} 0 ${width} ${height}` }, [
      this.#ground(),
      this.#ranges,
      this.#wall(),
      field,
      this.#marks,
      this.#arrows,
      this.#archers,
    ]);
    const sizes = { width, height, cell: CELL, margin: MARGIN, wall: WALL_HEIGHT };
    for (const [name, size] of Object.entries(sizes)) frame.style.setProperty(`--${name}`, String(size));
    frame.append(this.picture);
  }

  /** @param {number[]} placement */
  place(placement) {
    this.#placement = placement;
    const ranged = this.packed.reach.length ? placement : [];
    this.#ranges.replaceChildren(...ranged.map((column, index) => this.#range(column, index)));
    this.#archers.replaceChildren(
      ...placement.map((column, index) => {
        const [x, y] = this.#post(index);
        return svg("use", { href: "#bow", class: `archer ${hue(index)}`, x, y, "data-column": column });
      }),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const { marched, enemies, shots } = scene;
    this.#army.style.translate = `0 ${marched * CELL}px`;
    const present = new Map(enemies.map((enemy) => [enemy.id, enemy]));
    this.figures.forEach((figure, id) => {
      figure.classList.toggle("gone", !present.has(id));
      figure.classList.toggle("dying", present.get(id)?.dies ?? false);
    });

    const hit = new Set(scene.struck);
    const tied = new Set(shots.flatMap((shot) => shot.tied).filter((cell) => !hit.has(cell)));
    this.#marks.replaceChildren(
      ...[...tied].map((cell) => {
        const [cx, cy] = this.#centre(cell);
        return svg("circle", { class: "tie", cx, cy, r: 17.5 });
      }),
      ...[...hit].map((cell) => this.#figure("strike", isVacant(scene, cell) ? "strike vacant" : "strike", cell)),
      ...enemies.filter((enemy) => enemy.escapes).map(({ cell }) => this.#figure("alarm", "alarm", cell)),
      ...enemies.filter(({ dies, cell }) => dies && !hit.has(cell)).map(({ cell }) => this.#tag("unhit", cell, "?")),
      ...this.#crowds(enemies.map((enemy) => enemy.cell)),
    );
    this.#arrows.replaceChildren(...shots.flatMap((shot, index) => this.#arrowsOf(shot, index)));
  }

  /**
   * Under bent rules a cell may lie behind the wall. It is then drawn on the wall.
   * @param {number} cell
   */
  #centre(cell) {
    const { rows, columns } = this.packed;
    const row = Math.floor(cell / columns);
    return [middle(cell % columns), row < rows ? middle(row) : rows * CELL + POST_DEPTH];
  }

  /**
   * Where an archer stands. Those that share a cell fan out.
   * @param {number} index
   */
  #post(index) {
    const column = this.#placement[index];
    const rank = index - this.#placement.indexOf(column);
    const sharing = this.#placement.filter((other) => other === column).length;
    return [middle(column) + 8 * (rank - (sharing - 1) / 2), this.packed.rows * CELL + POST_DEPTH];
  }

  /**
   * @param {string} sprite
   * @param {string} kind
   * @param {number} cell
   */
  #figure(sprite, kind, cell) {
    const [x, y] = this.#centre(cell);
    return svg("use", { href: `#${sprite}`, class: kind, x, y });
  }

  #ground() {
    const { rows, columns, base } = this.packed;
    const squares = upTo(rows).flatMap((row) =>
      upTo(columns)
        .filter((column) => (row + column) % 2 === 1)
        .map((column) => `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`),
    );
    const below = rows * CELL + WALL_HEIGHT + MARGIN / 2 + 1;
    const number = (/** @type {number} */ index, /** @type {number} */ x, /** @type {number} */ y) =>
      svg("text", { class: "number", x, y }, [String(index + base)]);
    return svg("g", {}, [
      svg("rect", { class: "ground", width: columns * CELL, height: rows * CELL + 10 }),
      svg("path", { class: "squares", d: squares.join("") }),
      ...upTo(rows).map((row) => number(row, -MARGIN / 2 - 1, middle(row))),
      ...upTo(this.wallLength).map((column) => number(column, middle(column), below)),
    ]);
  }

  #wall() {
    const top = this.packed.rows * CELL;
    const length = this.wallLength * CELL;
    const battlements = "h9v8h22v-8h9".repeat(this.wallLength);
    const joints = upTo(this.wallLength).map((column) => {
      const x = column * CELL;
      return `M${x} ${top + 22}h40m-40 14h40m-20 -28v14m0 14v14${column ? "m-20 -28v14" : ""}`;
    });
    return svg("g", {}, [
      svg("path", { class: "wall", d: `M0 ${top}${battlements}v${WALL_HEIGHT}h${-length}z` }),
      svg("path", { class: "joints", d: joints.join("") }),
    ]);
  }

  /**
   * The stepped outline of the cells that an archer reaches.
   * @param {number} column
   * @param {number} index
   */
  #range(column, index) {
    const { rows, columns, reach } = this.packed;
    const inset = INSETS[index % INSETS.length];
    const side = (/** @type {(spread: number) => number} */ edge) =>
      reach.flatMap((spread, up) => [
        [edge(spread), (rows - up) * CELL + (up ? inset : WALL_HEIGHT / 2)],
        [edge(spread), (rows - up - 1) * CELL + inset],
      ]);
    const left = side((spread) => Math.max(0, column - spread) * CELL + inset);
    const right = side((spread) => Math.min(columns, column + spread + 1) * CELL - inset);
    return svg("polygon", { class: `range ${hue(index)}`, points: [...left, ...right.reverse()].join(" ") });
  }

  /**
   * An arrow from the archer to each of its victims.
   * @param {Shot} shot
   * @param {number} index
   */
  #arrowsOf(shot, index) {
    const [fromX, fromY] = this.#post(index);
    return shot.victims.map((cell) => {
      const [x, y] = this.#centre(cell);
      const tip = Math.max(Math.hypot(x - fromX, y - fromY) - 9, SHORTEST_ARROW);
      const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
      const d = `M12 0H${tip - 9}v-4.2L${tip} 0l-9 4.2V0`;
      return svg("g", { transform: `translate(${fromX} ${fromY}) rotate(${angle})` }, [
        svg("g", { class: `arrow ${hue(index)}` }, [svg("path", { class: "halo", d }), svg("path", { d })]),
      ]);
    });
  }

  /**
   * A count on each cell that holds several enemies.
   * @param {number[]} cells
   */
  #crowds(cells) {
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    return [...counts]
      .filter(([, count]) => count > 1)
      .map(([cell, count]) => this.#tag("crowd", cell, `×${count}`));
  }

  /**
   * A few characters above an enemy's head.
   * @param {string} kind
   * @param {number} cell
   * @param {string} text
   */
  #tag(kind, cell, text) {
    const [x, y] = this.#centre(cell);
    return svg("text", { class: kind, x: kind === "crowd" ? x - 11 : x + 12, y: y - 13 }, [text]);
  }
}
