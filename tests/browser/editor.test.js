// The app's editor, which needs no toolchain.

import assert from "node:assert/strict";
import { test } from "node:test";

import { app, code, drop, example, holds, paste, shows } from "./app.js";

/** The editor's text after each of `times` presses of `key`. */
async function textsAfter(page, key, times) {
  const texts = [];
  while (texts.length < times) {
    await page.keyboard.press(key);
    texts.push(await code(page));
  }
  return texts;
}

test("each paste, opened file and run of keys is one step of undo", () =>
  app({}, async (page) => {
    await paste(page, "A");
    await paste(page, "B");
    await drop(page, "c.py", "  C");
    await holds(page, "  C");
    await page.keyboard.press("End");
    await page.keyboard.type(" = 12\nx = 3");
    const steps = ["", "A", "B", "  C", "  C = 12", "  C = 12\n  ", "  C = 12\n  x = 3"];
    assert.deepEqual(await textsAfter(page, "Control+Z", 7), [...steps.slice(0, -1).reverse(), ""]);
    assert.equal(await page.textContent("#file-name"), "");
    assert.deepEqual(await textsAfter(page, "Control+Y", 6), steps.slice(1));
    assert.equal(await page.textContent("#file-name"), "c.py");
    // The browser's own command, as from its menu, splices nothing in.
    await page.evaluate(() => document.execCommand("undo"));
    assert.ok(steps.includes(await code(page)));
  }));

test("Tab and Shift+Tab move the selected lines, and leave the editor after Esc", () =>
  app({}, async (page) => {
    await paste(page, "a\n\n  b\nc");
    for (let line = 0; line < 3; line++) await page.keyboard.press("Shift+ArrowDown");
    assert.deepEqual(await textsAfter(page, "Tab", 2), ["    a\n\n      b\nc", "        a\n\n          b\nc"]);
    assert.deepEqual(await textsAfter(page, "Shift+Tab", 3), ["    a\n\n      b\nc", "a\n\n  b\nc", "a\n\nb\nc"]);
    assert.deepEqual(await textsAfter(page, "Control+Z", 1), ["a\n\n  b\nc"]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Shift+Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), "open");
  }));

test("Hangul is drawn while it is composed, and is undone as a run", () =>
  app({}, async (page) => {
    await paste(page, "# ");
    await page.keyboard.press("End");
    const session = await page.context().newCDPSession(page);
    for (const stages of ["ㄱ구궁", "ㅅ수"]) {
      for (const text of stages) {
        await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        assert.equal(await page.textContent(".lines .composing"), text);
      }
      await session.send("Input.insertText", { text: stages.at(-1) });
    }
    assert.deepEqual([await page.textContent(".lines"), await page.locator(".composing").count()], ["# 궁수", 0]);
    assert.deepEqual(await textsAfter(page, "Control+Z", 1), ["# "]);
  }));

test("a chosen language lasts until a program in another is pasted", () =>
  app({}, async (page) => {
    await paste(page, example("main.py"));
    await page.selectOption("#language", "pypy");
    await paste(page, `import sys\n${example("main.py")}`);
    await page.waitForSelector(".lines > :first-child .syntax-keyword");
    assert.equal(await page.inputValue("#language"), "pypy");
    await paste(page, example("Main.java"));
    await shows(page, "#language", "Java (detected)");
    assert.equal(await page.inputValue("#language"), "");
  }));
