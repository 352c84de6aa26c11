// Opens pages that the binary wrote, from disk, and fails a test on any error or request.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const CASTLE = process.env.CASTLE ?? fileURLToPath(new URL("../../target/debug/castle", import.meta.url));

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
export async function visit(file, settings, check) {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ reducedMotion: "reduce", ...settings });
  const problems = [];
  page.on("console", (message) => problems.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => problems.push(`error: ${error.message}`));
  page.on("request", (request) => request.url() === url || problems.push(`request: ${request.url()}`));
  try {
    await page.goto(url);
    assert.deepEqual(problems, []);
    await check(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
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
