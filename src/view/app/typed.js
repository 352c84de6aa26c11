// The form for a problem that no library has: its samples, and perhaps a right program and a generator.

import { fill, find, html } from "../page/dom.js";
import { addressOf, ask, given, Refusal } from "./server.js";

const PROGRAMS = ["reference", "generator"];

export class TypedProblem {
  #form = /** @type {HTMLFormElement} */ (find(document, "#typed"));
  #samples = find(this.#form, "#samples");
  /** The key of the problem that is being changed, or empty for a new one. */
  #key = "";
  #onChange;

  /** @param {() => void} onChange Called when this page's own problem has been changed. */
  constructor(onChange) {
    this.#onChange = onChange;
    find(this.#form, "#add-sample").addEventListener("click", () => this.#addSample("", "").focus());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#save();
    });
    this.#addSample("", "");
  }

  /** @param {boolean} isEditing Whether to change this page's problem. What was typed for a new one stays otherwise. */
  async show(isEditing) {
    const key = isEditing ? given.problem.key : "";
    if (key === this.#key) return this.#field("[name=title]").focus();
    const typed = isEditing ? await ask("typed-problem", { problem: key }) : null;
    this.#key = typed ? key : "";
    this.#form.reset();
    this.#samples.replaceChildren();
    for (const [input, answer] of typed?.samples ?? [["", ""]]) this.#addSample(input, answer);
    if (!typed) return;
    for (const name of ["title", "statement", "seconds", "tolerance"]) this.#field(`[name=${name}]`).value = typed[name] ?? "";
    for (const name of PROGRAMS) {
      const [source, language] = this.#programFields(name);
      [source.value, language.value] = [typed[name].source, typed[name].language ?? ""];
    }
  }

  /** @param {string} selector */
  #field(selector) {
    return /** @type {HTMLInputElement} */ (find(this.#form, selector));
  }

  /** @param {string} name */
  #programFields(name) {
    return ["textarea", "select"].map((tag) => this.#field(`[data-program=${name}] ${tag}`));
  }

  /** @param {string[]} texts The input and its answer. The input's text area is given. */
  #addSample(...texts) {
    const number = this.#samples.children.length + 1;
    const areas = texts.map((text) => html("textarea", { class: "data", rows: 4, wrap: "off", spellcheck: "false" }, [text]));
    const titles = [given.labels.sampleInput, given.labels.sampleOutput].map((label) => html("b", {}, [fill(label, { number })]));
    this.#samples.append(html("div", { class: "sample" }, areas.map((area, index) => html("label", { class: "field-group" }, [titles[index], area]))));
    return areas[0];
  }

  async #save() {
    const text = (/** @type {string} */ name) => this.#field(`[name=${name}]`).value;
    const samples = [...this.#samples.children].map((sample) => [...sample.querySelectorAll("textarea")].map((area) => area.value));
    const programs = PROGRAMS.map((name) => {
      const [source, language] = this.#programFields(name);
      return [name, { source: source.value, language: language.value || null }];
    });
    const typed = {
      title: text("title"),
      statement: text("statement"),
      seconds: Number(text("seconds")),
      tolerance: text("tolerance") ? Number(text("tolerance")) : null,
      samples: samples.filter((sample) => sample.join("").trim()),
      ...Object.fromEntries(programs),
    };
    try {
      const { problem } = await ask("save-problem", { problem: this.#key, typed });
      location.assign(addressOf(problem));
      if (problem !== given.problem.key) return;
      this.#onChange();
      // Only the address's fragment differs, which loads nothing.
      location.reload();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      find(this.#form, "[role=alert]").textContent = error.message;
    }
  }
}
