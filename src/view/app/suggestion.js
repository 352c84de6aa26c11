// Offers the problem that a file is named after, and takes the code along to that problem's page.

import { fill, find, recall, remember } from "../page/dom.js";
import { addressOf, ask, forgetStoredCode, given, keyOfProblem } from "./server.js";

/** @import { Program } from "./attempts.js" */
/** @import { JudgeScreen } from "./judge.js" */

const CARRIED_KEY = "castle-carried";
/** The name of the file for which the reader chose to stay. */
const DECLINED_KEY = keyOfProblem("castle-declined");

/** @param {Program | null} program The page that is loaded next judges it. */
export const carry = (program) => remember("sessionStorage", CARRIED_KEY, program);

export class Suggestion {
  #root = find(document, "#suggestion");
  /** @type {{ name: string, key: string } | undefined} */
  #offer;
  #screen;

  /** @param {JudgeScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    find(this.#root, "#take-suggestion").addEventListener("click", () => this.#take());
    find(this.#root, "#decline-suggestion").addEventListener("click", () => {
      remember("sessionStorage", DECLINED_KEY, this.#offer?.name);
      this.#root.hidden = true;
      if (screen.source.program.isFollowed) screen.judge();
    });
    screen.addEventListener("change", () => (this.#root.hidden ||= screen.source.program.name !== this.#offer?.name));
  }

  /** @param {string} name A file's. Whether another problem is on offer for it is given. */
  async consider(name) {
    if (name === recall("sessionStorage", DECLINED_KEY)) return false;
    const problem = await ask("suggest", { name, problem: given.problem.key });
    this.#offer = problem ? { name, key: problem.key } : undefined;
    this.#root.hidden = !problem;
    if (problem) find(this.#root, "p").textContent = fill(given.labels.suggested, { name, title: problem.title });
    return Boolean(problem);
  }

  /** Judges the code that another page sent here, if one did. */
  receive() {
    const program = recall("sessionStorage", CARRIED_KEY);
    carry(null);
    if (!program?.source) return;
    this.#screen.source.load(program);
    this.#screen.judge();
  }

  async #take() {
    const { program } = this.#screen.source;
    if (!this.#offer) return;
    // The new page reads a followed file for itself.
    carry(program.isFollowed ? null : program);
    if (!program.isFollowed) await this.#screen.attempts.discardDraft();
    await this.#screen.attempts.flush();
    forgetStoredCode(given.problem.key);
    location.assign(addressOf(this.#offer.key));
  }
}
