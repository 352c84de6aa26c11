// The code of the Judge screen, run on one input of the reader's. What it did goes when either changes.

import { find } from "../page/dom.js";
import { JobPanel } from "./job.js";
import { given, showMarkup } from "./server.js";

/** @import { JudgeScreen } from "./judge.js" */

export class OwnRun {
  #progress;
  #job;
  #card;
  #source;

  /**
   * @param {HTMLElement} screen
   * @param {JudgeScreen} judgeScreen
   */
  constructor(screen, judgeScreen) {
    this.#progress = find(screen, ".job");
    this.#job = new JobPanel(this.#progress);
    this.#card = find(screen, "#own-run");
    this.#source = judgeScreen.source;
    judgeScreen.addEventListener("change", () => this.clear());
  }

  clear() {
    this.#job.cancel();
    this.#card.hidden = true;
  }

  /**
   * @param {string} route
   * @param {object} input What the request holds besides the code.
   */
  async start(route, input) {
    const program = await this.#source.settledProgram();
    this.clear();
    const show = (/** @type {string} */ markup) => {
      showMarkup(find(this.#card, ".report"), markup);
      this.#card.hidden = false;
      find(this.#card, "h2").focus({ preventScroll: true });
      this.#card.scrollIntoView({ block: "nearest" });
    };
    if (program.source.trim()) this.#job.run(route, { ...program, ...input }, show);
    else this.#job.say(given.labels.noCode);
    this.#progress.scrollIntoView({ block: "nearest" });
  }
}
