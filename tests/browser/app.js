// Starts the app, and does in it what every test of it does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { browse, CASTLE, folder } from "./harness.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const BESIDE_AN_IDE = { viewport: { width: 683, height: 700 } };

export const example = (name) => readFileSync(new URL(`../../src/view/app/examples/${name}`, import.meta.url), "utf8");
export const button = (page, name) => page.getByRole("button", { name });
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const code = (page) => page.inputValue("#source");
export const holds = (page, text) => page.waitForFunction((text) => document.querySelector("#source").value === text, text);
export const newFolder = () => mkdtempSync(join(folder, "app-"));

/** Runs `check` on a new app, in a new browser profile. */
export async function app({ flags = [], locale = "en", browserLocale, data = newFolder(), env = {}, ...settings }, check) {
  const server = spawn(CASTLE, ["app", "--port", "0", "--no-open", ...(locale ? ["--locale", locale] : []), ...flags], {
    env: { ...process.env, CASTLE_DATA: data, CASTLE_LOCALE: undefined, CASTLE_PROBLEMS: undefined, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const quit = () => (server.kill("SIGINT"), exited);
  try {
    const [url] = await once(createInterface(server.stdout), "line");
    const isOwn = (requested) => new URL(requested).origin === new URL(url).origin;
    const permissions = ["clipboard-read", "clipboard-write"];
    await browse(url, isOwn, { ...DESKTOP, permissions, locale: browserLocale, ...settings }, (page, problems) => {
      page.context().setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT ?? 300_000));
      return check(page, { quit, problems });
    });
  } finally {
    await quit();
  }
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus("#source");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

/** Presses a button that starts judging, and gives the verdict once the job is over. */
export async function verdictAfter(page, selector) {
  await Promise.all([page.waitForResponse("**/api/judge"), page.click(selector)]);
  await page.waitForSelector("#screen-judge .job:not(.running)", { state: "attached" });
  return page.textContent("#headline");
}

/** Drops a file with these bytes on the page. */
export function drop(page, name, bytes) {
  return page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...Buffer.from(bytes)]]);
}

export async function openHints(page, ...names) {
  for (const name of names) await page.click(`#hint-${name} > button`);
}

/** Waits until the top of an element is in the window. */
export const comesIntoView = (page, selector) =>
  page.waitForFunction((selector) => {
    const { top, height } = document.querySelector(selector)?.getBoundingClientRect() ?? {};
    return height > 0 && top >= 0 && top < innerHeight - 40;
  }, selector);
