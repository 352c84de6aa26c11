// Talks to castle, and tells the reader when that fails.

import { find, readData } from "../page/dom.js";

/**
 * The texts that the script shows, with blanks in braces.
 * @typedef {"tooLarge" | "unreachable" | "stopped" | "failed" | "automatic" | "recognised" | "noCode" | "draft"
 *   | "attempt" | "bringBack" | "confirmClear" | "hintOpen" | "hintClose" | "hintLocked" | "hintPending" | "hintMissing"
 *   | "cell" | "copied" | "following"} Label
 */

/** @type {{ labels: Record<Label, string>, verdicts: Record<string, { text: string, tone: string }>, mostBytes: number }} */
export const given = readData(document, "#given");

const TOKEN = new URLSearchParams(location.search).get("token");

/** A request that came to nothing. Its message is for the reader, and is shown unless it is caught. */
export class Refusal extends Error {}

/**
 * @param {string} route
 * @param {object} body A file is sent as it is, and anything else as JSON.
 * @param {{ keepalive?: boolean }} options
 * @returns {Promise<any>}
 */
export async function ask(route, body = {}, options = {}) {
  const bytes = body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" });
  if (bytes.size > given.mostBytes) throw new Refusal(given.labels.tooLarge);
  const headers = { Authorization: `Bearer ${TOKEN}`, "Accept-Language": document.documentElement.lang };
  const response = await fetch(`/api/${route}`, { method: "POST", headers, body: bytes, ...options }).catch(() => null);
  // A castle that was started again on this port has another token.
  const isGone = !response || response.status === 401;
  find(document, "#gone").hidden = !isGone;
  if (isGone) throw new Refusal(given.labels.unreachable);
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

/** @param {string} message */
export function showNotice(message) {
  find(document, "#notice p").textContent = message;
  find(document, "#notice").hidden = !message;
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Shows markup that castle has rendered, in which users' text is already escaped.
 * @param {Element} element
 * @param {string} markup
 */
export function showMarkup(element, markup) {
  element.innerHTML = markup;
}

find(document, "#notice button").addEventListener("click", () => showNotice(""));
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (find(document, "#gone").hidden) showNotice(event.reason.message);
});
