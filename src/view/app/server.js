// What every screen shares: talking to castle, telling the reader when that fails, and naming what is stored.

import { find, html, readData } from "../page/dom.js";

/**
 * What view/app/given.rs tells the script.
 * @typedef {object} Given
 * @property {Record<string, string>} labels The texts that the script shows, with blanks in braces.
 * @property {Record<string, { text: string, tone: string } | undefined>} verdicts
 * @property {{ key: string, title: string }} problem The one that this page is about.
 * @property {{ key: string, title: string }} builtIn
 * @property {number} mostBytes
 * @property {number} mostZipBytes
 */

/** @type {Given} */
export const given = readData(document, "#given");

export const isBuiltIn = given.problem.key === given.builtIn.key;

const TOKEN = new URLSearchParams(location.search).get("token");

/** A request that came to nothing. Its message is for the reader, and is shown unless it is caught. */
export class Refusal extends Error {}

/**
 * @param {string} route
 * @param {object} body A file is sent as it is, and anything else as JSON.
 * @param {{ keepalive?: boolean, mostBytes?: number }} options
 * @returns {Promise<any>}
 */
export async function ask(route, body = {}, { keepalive = false, mostBytes = given.mostBytes } = {}) {
  const bytes = body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" });
  if (bytes.size > mostBytes) throw new Refusal(given.labels.tooLarge);
  const headers = { Authorization: `Bearer ${TOKEN}`, "Accept-Language": document.documentElement.lang };
  const response = await fetch(`/api/${route}`, { method: "POST", headers, body: bytes, keepalive }).catch(() => null);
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

/** @param {string} key The address of that problem's Judge screen is given. */
export function addressOf(key) {
  const address = new URL(location.href);
  address.searchParams.set("problem", key);
  address.hash = "judge";
  return address.href;
}

/** @param {string | null} verdict Null for a draft. */
export function verdictChip(verdict) {
  const { text, tone } = given.verdicts[verdict ?? ""] ?? { text: given.labels.draft, tone: "plain" };
  return html("span", { class: `verdict ${tone}` }, [text]);
}

const CLOCK = new Intl.DateTimeFormat(document.documentElement.lang, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** @param {number} time */
export const formatTime = (time) => CLOCK.format(time);

/**
 * Where the browser stores something of this page's problem. The built-in one has the keys of earlier releases.
 * @param {string} name
 */
export const keyOfProblem = (name) => (isBuiltIn ? name : `${name}:${given.problem.key}`);

/** @param {string | null} problem The one whose code the browser is to forget, or null for all. */
export function forgetStoredCode(problem) {
  const holdsCode = (/** @type {string} */ key) => /^castle-(program|unsaved|file|shown|input)\b/.test(key);
  const isOfProblem = (/** @type {string} */ key) => !problem || problem === (key.match(/:(.*)/s)?.[1] ?? given.builtIn.key);
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) if (holdsCode(key) && isOfProblem(key)) storage.removeItem(key);
    }
  } catch {
    // A browser that forbids storage holds none.
  }
}

find(document, "#notice button").addEventListener("click", () => showNotice(""));
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (find(document, "#gone").hidden) showNotice(event.reason.message);
});
