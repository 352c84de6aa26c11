// The player as a component. src/view/page/tests.rs writes the page, and names it in PAGE.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFitsItsWidth, visit } from "./harness.js";

const open = (width, check) => visit(process.env.PAGE, { viewport: { width, height: 800 } }, check);
const texts = (page, selector) => page.locator(selector).allTextContents();

test("a pair opens at its turn and steps together, apart from other players", () =>
  open(1280, async (page) => {
    assert.deepEqual(await texts(page, ".turn"), ["Turn 2 of 4", "Turn 2 of 2", "Turn 1 of 4"]);
    await page.click(".pair [data-action=next]");
    assert.deepEqual(await texts(page, ".turn"), ["Turn 3 of 4", "Game over", "Turn 1 of 4"]);
    await page.keyboard.press("Home");
    // Two archers hit (4,2) and one hits (4,4), and this program scores hits.
    assert.deepEqual(await texts(page, ".pair .score"), ["2", "3"]);
  }));

test("the arrow keys step the player in view, without a click", () =>
  open(1280, async (page) => {
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await texts(page, ".turn"), ["Turn 1 of 4", "Turn 1 of 2", "Turn 1 of 4"]);
    await page.locator(".single").evaluate((player) => player.scrollIntoView());
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, ".turn"), ["Turn 1 of 4", "Turn 1 of 2", "Turn 2 of 4"]);
  }));

test("a bent game has no range, and shows how many enemies share a cell", () =>
  open(1280, async (page) => {
    const ranges = (boards) => boards.map((board) => board.querySelectorAll(".range").length);
    assert.deepEqual(await page.locator(".board").evaluateAll(ranges), [3, 0, 0]);
    assert.deepEqual((await texts(page, ".crowd")).sort(), ["×2", "×3"]);
    assert.equal(await page.locator(".unhit").count(), 2);
  }));

test("a pair is accessible, and fits a phone", () =>
  open(360, async (page) => {
    await assertAccessible(page);
    await assertFitsItsWidth(page);
  }));
