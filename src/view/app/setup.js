// The Set-up screen: the libraries of problems, and the languages that this computer can run.

import { fill, find, html } from "../page/dom.js";
import { JobPanel } from "./job.js";
import { addressOf, ask, given, Refusal, showMarkup, showNotice } from "./server.js";

export class SetupScreen {
  #root = find(document, "#screen-setup");
  #job = new JobPanel(find(this.#root, ".job"));
  #status = find(this.#root, "#library-status");
  #hasLooked = false;

  constructor() {
    const path = /** @type {HTMLInputElement} */ (find(this.#root, "#library-path"));
    find(this.#root, "#look-again").addEventListener("click", () => this.#look(true));
    find(this.#root, "form").addEventListener("submit", async (event) => {
      event.preventDefault();
      this.#say(given.labels.readingLibraries, false);
      try {
        await this.#added((await ask("add-library", { path: path.value })).library);
        path.value = "";
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#say(error.message, true);
      }
    });
  }

  show() {
    if (!this.#hasLooked) this.#look(false);
  }

  /** @param {File} file A zip of one problem is opened, and a zip of several becomes a library. */
  async addZip(file) {
    if (file.size > given.mostZipBytes) throw new Refusal(given.labels.zipTooLarge);
    const send = (/** @type {Record<string, string>} */ more) =>
      ask(`add-zip?${new URLSearchParams({ name: file.name, ...more })}`, file, { mostBytes: given.mostZipBytes });
    showNotice(given.labels.readingLibraries);
    let shelved = await send({});
    if (shelved === "needsConsent" && confirm(fill(given.labels.confirmPrograms, { name: file.name }))) shelved = await send({ consent: "yes" });
    showNotice("");
    if (shelved.problem) location.assign(addressOf(shelved.problem));
    if (!shelved.library) return;
    this.#hasLooked = true;
    location.hash = "setup";
    await this.#added(shelved.library);
  }

  /** @param {number} count */
  async #added(count) {
    await this.#look(false);
    this.#say(fill(given.labels.libraryAdded, { count }), false);
    this.#status.append(" ", html("a", { href: "#library" }, [given.labels.chooseProblem]));
  }

  /**
   * @param {string} message
   * @param {boolean} isWarning
   */
  #say(message, isWarning) {
    this.#status.textContent = message;
    this.#status.classList.toggle("warning", isWarning);
  }

  /** @param {boolean} refresh Whether to read the libraries' folders again. */
  async #look(refresh) {
    this.#hasLooked = true;
    /** @type {{ path: string, state: string, isRemembered: boolean }[]} */
    const libraries = await ask("libraries", { refresh }).finally(() => this.#findToolchains());
    const rows = libraries.map(({ path, state, isRemembered }) => {
      const button = html("button", { type: "button", class: "button" }, [given.labels.removeLibrary]);
      button.addEventListener("click", async () => {
        await ask("remove-library", { path });
        this.#say("", false);
        await this.#look(false);
      });
      const words = html("span", { class: "hint" }, [html("code", {}, [path]), html("br"), state]);
      return html("li", { class: "toolbar" }, isRemembered ? [words, button] : [words]);
    });
    find(this.#root, "#libraries").replaceChildren(...rows);
  }

  #findToolchains() {
    this.#job.run("toolchains", {}, ({ toolchains, needs }) => {
      showMarkup(find(this.#root, "#toolchains"), toolchains);
      showMarkup(find(this.#root, "#needs"), needs);
    });
  }
}
