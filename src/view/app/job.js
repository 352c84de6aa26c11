// Starts a job on the server and follows it, with a progress bar and a Stop button.

import { find } from "../page/dom.js";
import { ask, given, pause, Refusal } from "./server.js";

const MILLISECONDS_A_POLL = 200;

export class JobPanel {
  #root;
  #bar;
  /**
   * The latest run. An earlier one finds that it has been replaced, and ends in silence.
   * @type {{ job?: number, isStopping: boolean } | undefined}
   */
  #current;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#bar = /** @type {HTMLProgressElement} */ (find(root, "progress"));
    find(root, "button").addEventListener("click", () => this.#stop());
    addEventListener("pagehide", () => this.cancel());
  }

  get isRunning() {
    return this.#current !== undefined;
  }

  /**
   * Replaces the job that is running, if there is one.
   * @param {string} route
   * @param {object} request
   * @param {(result: any, isRunning: boolean, job?: number) => void} onResult Hears each result, and at the end the last one again.
   */
  async run(route, request, onResult) {
    this.cancel();
    /** @type {{ job?: number, isStopping: boolean }} */
    const run = (this.#current = { isStopping: false });
    let [seen, result, ending] = [0, undefined, ""];
    this.#show({ phase: "…", done: 0, total: null });
    try {
      run.job = (await ask(route, request)).job;
      if (run.isStopping) await ask("stop", { job: run.job });
      for (let isOver = false; !isOver; ) {
        await pause(MILLISECONDS_A_POLL);
        const status = await ask("progress", { job: run.job, seen });
        if (this.#current !== run) return;
        this.#show(status);
        [seen, isOver, result] = [status.results, status.isOver, status.result ?? result];
        if (status.result && !isOver) onResult(result, true, run.job);
        if (isOver && !status.isComplete) ending = given.labels[status.wasStopped ? "stopped" : "failed"];
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      ending = error.message;
    }
    if (this.#current !== run) return;
    this.#current = undefined;
    this.say(ending);
    if (result) onResult(result, false, run.job);
  }

  /** Stops the job, and wants no more of it. */
  cancel() {
    this.#stop();
    this.#current = undefined;
    this.say("");
  }

  /** @param {string} message Takes the place of the progress bar. */
  say(message) {
    this.#root.classList.remove("running");
    this.#root.classList.toggle("idle", !message);
    find(this.#root, ".phase").textContent = message;
  }

  #stop() {
    if (!this.#current) return;
    this.#current.isStopping = true;
    if (this.#current.job) ask("stop", { job: this.#current.job }, { keepalive: true });
  }

  /** @param {{ phase: string, done: number, total: number | null }} status */
  #show({ phase, done, total }) {
    this.#root.classList.add("running");
    this.#root.classList.remove("idle");
    // A screen reader speaks each change, so the text changes only with the phase.
    const label = find(this.#root, ".phase");
    if (phase && label.textContent !== phase) label.textContent = phase;
    find(this.#root, ".steps").textContent = total ? `${Math.min(done, total)} / ${total}` : String(done || "");
    if (total) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
  }
}
