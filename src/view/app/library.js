// The Problems screen: a search of the libraries, and the record of practice.
//
// A page is about one problem, so choosing another loads the page again.

import { fill, find, html } from "../page/dom.js";
import { addressOf, ask, formatTime, given, verdictChip } from "./server.js";
import { carry } from "./suggestion.js";
import { TypedProblem } from "./typed.js";

/** @import { JudgeScreen } from "./judge.js" */
/** @typedef {{ key: string, id: string, title: string, isRunnable: boolean }} Listed */
/** @typedef {{ problem: string, title: string, isSolved: boolean, attempts: number, verdict: string | null, time: number }} Practice */

const MILLISECONDS_BEFORE_SEARCHING = 120;

/**
 * @param {string} key
 * @param {string} title
 * @param {string} about
 * @param {Node[]} chips
 */
function problemRow(key, title, about, chips) {
  const words = html("span", {}, [html("bdi", {}, [title]), " ", html("span", { class: "hint" }, [about])]);
  return html("li", {}, [html("a", { href: addressOf(key), "aria-current": String(key === given.problem.key) }, [words, ...chips])]);
}

export class LibraryScreen {
  #root = find(document, "#screen-library");
  #words = /** @type {HTMLInputElement} */ (find(this.#root, "#words"));
  #form;
  /** @type {Practice[]} */
  #practice = [];
  /** @type {number | undefined} */
  #timer;
  #attempts;

  /** @param {JudgeScreen} judgeScreen */
  constructor(judgeScreen) {
    this.#attempts = judgeScreen.attempts;
    // A verdict on the problem as it was must not stay beside the code.
    this.#form = new TypedProblem(() => carry(judgeScreen.source.program));
    this.#words.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#search(), MILLISECONDS_BEFORE_SEARCHING);
    });
    this.#words.addEventListener("keydown", async (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      await this.#search();
      /** @type {HTMLElement | null} */ (this.#root.querySelector("#found a"))?.click();
    });
  }

  /** Shows the lists, or the form that #library/new and #library/edit name. */
  async show() {
    const [, form] = location.hash.split("/");
    [find(this.#root, "#browse").hidden, find(this.#root, "#typed").hidden] = [Boolean(form), !form];
    if (form) return this.#form.show(form === "edit");
    this.#words.focus({ preventScroll: true });
    await this.#attempts.flush();
    this.#practice = await ask("practice");
    this.#listPractice();
    await this.#search();
  }

  #listPractice() {
    find(this.#root, "#no-record").hidden = this.#practice.length > 0;
    find(this.#root, "#clear-attempts").hidden = this.#practice.length === 0;
    for (const isSolved of [false, true]) {
      const rows = this.#practice.filter((practice) => practice.isSolved === isSolved).map(({ problem, title, attempts, verdict, time }) => {
        const about = [attempts ? fill(given.labels.attemptCount, { count: attempts }) : [], formatTime(time)].flat().join(" · ");
        return problemRow(problem, problem === given.builtIn.key ? given.builtIn.title : title, about, [verdictChip(verdict)]);
      });
      const group = find(this.#root, isSolved ? "#solved" : "#unsolved");
      group.hidden = rows.length === 0;
      find(group, "h3 .hint").textContent = String(rows.length);
      find(group, "ul").replaceChildren(...rows);
    }
  }

  async #search() {
    const [words, status] = [this.#words.value, find(this.#root, "#found-count")];
    status.textContent ||= given.labels.readingLibraries;
    /** @type {{ count: number, problems: Listed[] }} */
    const { count, problems } = await ask("search", { words });
    if (words !== this.#words.value) return;
    status.textContent = fill(given.labels[count > problems.length ? "foundMore" : "found"], { count, shown: problems.length });
    const rows = problems.map(({ key, id, title, isRunnable }) => {
      const isSolved = this.#practice.some((practice) => practice.problem === key && practice.isSolved);
      const [tone, text] = isRunnable ? ["good", isSolved && given.labels.solved] : ["plain", given.labels.notRunnable];
      return problemRow(key, title, id === title ? "" : id, text ? [html("span", { class: `verdict ${tone}` }, [text])] : []);
    });
    find(this.#root, "#found").replaceChildren(...rows);
  }
}
