// Opens pages that the binary wrote or serves, and fails a test on any error or stray request.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const CASTLE = process.env.CASTLE ?? fileURLToPath(new URL("../../target/debug/castle", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "castle-browser-"));
let browser;

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((path) => names.map((name) => join(path, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("install Chromium, or set CHROMIUM");
}

before(async () => {
  browser = await chromium.launch({ executablePath: findChromium() });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

export function castle(args, input) {
  return execFileSync(CASTLE, args, { input, encoding: "utf8", stdio: "pipe" });
}

/** Runs `check` on the page in `file`. `settings` are those of a Playwright context. */
export function visit(file, settings, check) {
  const url = pathToFileURL(file).href;
  return browse(url, (requested) => requested === url, settings, check);
}

/** Runs `check` on the page at `url`, which may request only what `isAllowed`. It may excuse `problems`. */
export async function browse(url, isAllowed, settings, check) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
  const problems = [];
  context.on("console", (message) => problems.push(`console: ${message.text()}`));
  context.on("weberror", (error) => problems.push(`error: ${error.error().message}`));
  context.on("request", (request) => isAllowed(request.url()) || problems.push(`request: ${request.url()}`));
  try {
    const page = await context.newPage();
    await page.goto(url);
    assert.deepEqual(problems, []);
    await check(page, problems);
    assert.deepEqual(problems, []);
  } finally {
    await context.close();
  }
}

/** Runs `check` on the replay of `board`. */
export function replay({ board, name = "board.txt", locale = "en", flags = [], ...settings }, check) {
  const [input, output] = [join(folder, name), join(folder, "game.html")];
  writeFileSync(input, board);
  castle(["replay", input, "--html", output, "--locale", locale, ...flags]);
  return visit(output, settings, check);
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), []);
}

export async function assertFitsItsWidth(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(overflow <= page.viewportSize().width, `the page is ${overflow} pixels wide`);
}
