// The page of `judge --html`.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";

import { assertAccessible, assertFitsItsWidth, castle, folder, visit } from "./harness.js";
import { assertPrintsWell } from "./paper.js";

const REPORT = join(folder, "report.html");
const PHONE = { viewport: { width: 360, height: 740 } };

before(() => {
  const programs = join(folder, "programs");
  mkdirSync(programs);
  for (const name of ["immediate-removal.py", "tie-highest-row.left.py", "range-long.py"]) {
    copyFileSync(new URL(`../programs/mistakes/${name}`, import.meta.url), join(programs, name));
  }
  copyFileSync(new URL("../programs/right/right.py", import.meta.url), join(programs, "right.py"));
  writeFileSync(join(programs, "long.py"), `input()\nprint(${"1 + ".repeat(34)}undefined_at_the_end)\n`);
  const flags = ["--runs=12", "--reveal=line", "--fix-seconds=0", "--locale=en", "--html", REPORT];
  // The missing file is "not judged", which makes the exit code 2.
  assert.throws(() => castle(["judge", programs, "missing.py", ...flags]), { status: 2 });
});

test("printed, no text is hidden, cut or split", () =>
  visit(REPORT, { colorScheme: "dark" }, async (page) => {
    const sheets = await assertPrintsWell(page);
    assert.ok(sheets.length > 2);
    // A word in another font may come out of order, and pdftotext escapes some signs.
    const plain = (text) => text.replace(/&\w+;|[^A-Za-z0-9]/g, "");
    for (const text of await page.locator(".verbatim pre, .code code").allTextContents()) {
      assert.ok(sheets.some((sheet) => plain(sheet).includes(plain(text))), `not whole on one sheet: ${text}`);
    }
  }));

test("the button copies the failing board", () =>
  visit(REPORT, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    const board = page.locator(".verbatim", { hasText: /^\s*\d+ \d+ \d+\s/ }).first();
    await board.getByRole("button", { name: "Copy" }).click();
    await board.getByRole("button", { name: "Copied" }).waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^\d+ \d+ \d+(\n[01]( [01])+)+$/);
  }));

test("the arrow keys step the game in view, without a click", () =>
  visit(REPORT, {}, async (page) => {
    const sliders = () => page.locator("castle-player input").evaluateAll((all) => all.map((each) => each.valueAsNumber));
    const turns = await sliders();
    await page.locator("castle-player").last().evaluate((player) => player.scrollIntoView({ block: "center" }));
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await sliders(), turns.with(-1, turns.at(-1) + 1));
  }));

for (const colorScheme of ["light", "dark"]) {
  test(`on a ${colorScheme} phone, everything has contrast, and every verdict is one line`, () =>
    visit(REPORT, { ...PHONE, colorScheme }, async (page) => {
      await assertAccessible(page);
      await assertFitsItsWidth(page);
      const heights = await page.locator("td .verdict").evaluateAll((all) => all.map((each) => each.offsetHeight));
      assert.equal(new Set(heights).size, 1);
    }));
}
