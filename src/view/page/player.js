// <castle-player>: steps its panes together, by button, slider, keyboard or clock.

import { find, readData } from "./dom.js";
import { isVacant } from "./games.js";
import { Pane } from "./pane.js";

/** @import { Labels } from "./pane.js" */

const MILLISECONDS_A_TURN = 1500;
/** A board with more columns takes the whole width, and the story goes below it. */
const WIDEST_BESIDE_STORY = 24;
/** A board with no more columns than this leaves room for the story even in half a window. */
const WIDEST_SMALL = 8;

/** @type {Record<string, string | undefined>} */
const KEY_ACTIONS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last", " ": "play" };

/**
 * Whether the focus is on something that needs the arrow keys to scroll, as a wide board does.
 * @param {EventTarget | null} target
 */
function scrollsSideways(target) {
  return target instanceof Element && target.matches(".stage, pre") && target.scrollWidth > target.clientWidth;
}

export class Player extends HTMLElement {
  /** @type {Labels} */
  #labels = readData(this, ".labels");
  #slider = /** @type {HTMLInputElement} */ (find(this, "input"));
  panes = [...this.querySelectorAll(".pane")].map((root) => new Pane(root, this.#labels));
  #longest = this.panes.reduce((one, other) => (other.turns > one.turns ? other : one));
  #turn = 0;
  /** @type {number | undefined} */
  #clock;

  constructor() {
    super();
    this.classList.toggle("wide", this.#longest.packed.columns > WIDEST_BESIDE_STORY);
    this.classList.toggle("small", this.#longest.packed.columns <= WIDEST_SMALL);
    const scenes = this.panes.flatMap((pane) => pane.scenes);
    find(this, ".key-vacant").hidden = !scenes.some((scene) => scene.struck.some((cell) => isVacant(scene, cell)));
    this.#slider.max = String(this.#longest.turns);
    this.#slider.addEventListener("input", () => this.#stopAt(this.#slider.valueAsNumber));
    for (const button of this.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#act(button.dataset.action));
    }
    this.addEventListener("keydown", (event) => this.press(event));
    this.#turn = Math.min(Number(this.dataset.turn), this.#longest.turns);
    this.#stopAt(this.#turn);
  }

  /**
   * Switches to another game of the first pane, on the same turn.
   * @param {number} game
   */
  load(game) {
    this.panes[0].load(game);
    this.#show(this.#turn);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const action = KEY_ACTIONS[event.key];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (!action || pressesButton || scrollsSideways(event.target) || isModified || event.defaultPrevented) return;
    event.preventDefault();
    this.#act(action);
  }

  /** @param {string | undefined} action */
  #act(action) {
    if (action === "first") this.#stopAt(0);
    else if (action === "previous") this.#stopAt(this.#turn - 1);
    else if (action === "next") this.#stopAt(this.#turn + 1);
    else if (action === "last") this.#stopAt(this.#longest.turns);
    else if (this.#clock) this.#stopAt(this.#turn);
    else this.#play();
  }

  #play() {
    const advance = () => {
      if (this.#turn + 1 < this.#longest.turns) this.#show(this.#turn + 1);
      else this.#stopAt(this.#turn + 1);
    };
    this.#setClock(setInterval(advance, MILLISECONDS_A_TURN));
    if (this.#turn === this.#longest.turns) this.#show(0);
    else advance();
  }

  /** @param {number} turn */
  #stopAt(turn) {
    this.#setClock(undefined);
    this.#show(Math.max(0, Math.min(turn, this.#longest.turns)));
  }

  /** @param {number | undefined} clock */
  #setClock(clock) {
    clearInterval(this.#clock);
    this.#clock = clock;
    const offer = clock ? "pause" : "play";
    const button = find(this, "[data-action=play]");
    button.ariaLabel = button.title = this.#labels[offer];
    find(button, "use").setAttribute("href", `#${offer}`);
    // A screen reader cannot keep up with the clock.
    for (const region of this.querySelectorAll(".commentary")) region.ariaLive = clock ? "off" : "polite";
  }

  /** @param {number} turn */
  #show(turn) {
    const { turns } = this.#longest;
    if (this.#turn !== turn) this.classList.add("stepped");
    this.#turn = turn;
    for (const pane of this.panes) pane.show(turn);
    this.#slider.value = String(turn);
    this.#slider.ariaValueText = this.#longest.heading(turn);
    this.#slider.style.setProperty("--progress", `${(100 * turn) / Math.max(turns, 1)}%`);
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    const spent = { first: turn === 0, previous: turn === 0, next: turn === turns, last: turn === turns };
    for (const [action, isSpent] of Object.entries(spent)) {
      find(this, `[data-action=${action}]`).ariaDisabled = String(isSpent);
    }
  }
}

/** The player that is most in view, or else the nearest to it. */
function playerInView() {
  const heightInView = (/** @type {Element} */ player) => {
    const { top, bottom } = player.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const players = /** @type {Player[]} */ ([...document.querySelectorAll("castle-player")]);
  const shown = players.filter((player) => player.checkVisibility());
  return shown.sort((one, other) => heightInView(other) - heightInView(one)).at(0);
}

customElements.define("castle-player", Player);

// Left and Right work without a click. The other keys go on scrolling the page.
document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (!isTyping && (event.key === "ArrowLeft" || event.key === "ArrowRight")) playerInView()?.press(event);
});
