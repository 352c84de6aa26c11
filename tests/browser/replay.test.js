import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assertAccessible, assertFitsItsWidth, castle, replay } from "./harness.js";

const board = readFileSync(new URL("../replay/board.txt", import.meta.url), "utf8");
const flags = ["--at", "1,2,3"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

function patterned(rows, columns, range) {
  const cell = (row, column) => Number((row * row + 3 * column + row * column) % 7 < 2);
  const line = (_, row) => Array.from({ length: columns }, (_, column) => cell(row, column)).join(" ");
  return `${rows} ${columns} ${range}\n${Array.from({ length: rows }, line).join("\n")}\n`;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const texts = (page, ...selectors) => Promise.all(selectors.map((selector) => page.textContent(selector)));
const status = (page) => texts(page, ".turn", ".score");
const headline = (page) => texts(page, "#archers", "#kills", "#rank");
const count = (page, selector) => page.locator(`.board ${selector}`).count();

test("buttons, keys and the slider step through the game", () =>
  replay({ board, flags }, async (page) => {
    assert.deepEqual(await status(page), ["Turn 1 of 3", "2"]);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await status(page), ["Turn 2 of 3", "2"]);
    await button(page, "Next turn").click();
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await status(page), ["Turn 2 of 3", "2"]);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await status(page), ["Game over", "2"]);
    await page.getByRole("slider", { name: "Turn" }).fill("2");
    assert.deepEqual(await status(page), ["Turn 3 of 3", "2"]);
    await button(page, "First turn").click();
    assert.deepEqual(await status(page), ["Turn 1 of 3", "2"]);
  }));

test("the board shows the archers, their ranges, the arrows and each enemy's fate", () =>
  replay({ board, flags }, async (page) => {
    const drawn = { ".archer": 3, ".range": 3, ".arrow": 3, ".enemy": 5, ".dying": 2, ".tie": 1, ".alarm": 1 };
    for (const [selector, number] of Object.entries(drawn)) assert.equal(await count(page, selector), number, selector);
    await button(page, "Next turn").click();
    assert.equal(await count(page, ".arrow"), 0);
    assert.match(await page.getAttribute(".board", "aria-label"), /: \(3, 5\), \(2, 5\)$/);
  }));

test("play runs to the end, and pause holds the turn", () =>
  replay({ board, flags }, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await button(page, "Play").click();
    await button(page, "Pause").click();
    await page.clock.runFor(60_000);
    assert.equal(await page.textContent(".turn"), "Turn 2 of 3");
    await button(page, "Play").click();
    await page.clock.runFor(60_000);
    assert.equal(await page.textContent(".turn"), "Game over");
    assert.equal(await button(page, "Play").count(), 1);
  }));

test("tapping the wall moves the nearest archer, or the one that was picked", () =>
  replay({ board, flags, ...PHONE }, async (page) => {
    assert.deepEqual(await headline(page), ["Archers in columns 1, 2, 3", "2 kills", "3 fewer than the best"]);
    await button(page, "Move an archer to column 5").tap();
    assert.deepEqual(await headline(page), ["Archers in columns 1, 2, 5", "5 kills", "the best possible"]);
    assert.deepEqual(await status(page), ["Turn 1 of 3", "3"]);
    await button(page, "Pick the archer in column 1").tap();
    await button(page, "Move an archer to column 4").tap();
    assert.equal(await page.textContent("#archers"), "Archers in columns 2, 4, 5");
  }));

test("a placement picked in the chart plays the game that the terminal tells", () => {
  const board = patterned(15, 15, 4);
  return replay({ board, ...DESKTOP }, async (page) => {
    const best = await headline(page);
    assert.equal(await page.locator(".bar").count(), 455);
    for (const [bar, at] of [[0, "1,2,3"], [100, "2,3,13"], [454, "13,14,15"]]) {
      await page.locator(".bar").nth(bar).click();
      const told = await page.evaluate(() => {
        const text = (selector) => document.querySelector(selector).textContent;
        document.querySelector("[data-action=first]").click();
        return Array.from({ length: 16 }).flatMap(() => {
          const story = [...document.querySelectorAll(".story li")].map((line) => line.lastChild.textContent);
          const lines = [text(".turn"), ...story, `Score: ${text(".score")}`];
          document.querySelector("[data-action=next]").click();
          return lines;
        });
      });
      const transcript = castle(["replay", "--at", at, "--locale", "en"], board).split("\n").slice(3);
      const sentences = transcript.filter((line) => !/^(The board .*|[01 ]*)$/.test(line));
      assert.deepEqual(told, sentences.map((line) => line.replace(/ \(\+\d\)$/, "")));
    }
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await texts(page, "#archers", ".turn"), ["Archers in columns 12, 14, 15", "Game over"]);
    await button(page, "Show the best").click();
    assert.deepEqual(await headline(page), best);
  });
});

test("zero-based numbers reach the wall and the story", () =>
  replay({ board, flags: ["--zero-based", "--at", "0,1,2"] }, async (page) => {
    await button(page, "Move an archer to column 4").click();
    assert.equal(await page.textContent("#archers"), "Archers in columns 0, 1, 4");
    assert.match(await page.textContent(".story"), /column 0 shoots \(1,0\)/);
  }));

test("markup in a file's name stays text", { skip: process.platform === "win32" }, () => {
  const name = `<img src=x onerror="alert(1)"><!--&amp;.txt`;
  return replay({ board, name }, async (page) => {
    assert.equal(await page.textContent("#file"), name);
    assert.ok((await page.title()).startsWith(name));
  });
});

test("both themes and languages are accessible and fit a phone and a desktop", async () => {
  for (const [locale, colorScheme, screen] of [
    ["en", "light", PHONE],
    ["ko", "dark", PHONE],
    ["ko", "light", DESKTOP],
    ["en", "dark", DESKTOP],
  ]) {
    await replay({ board: patterned(15, 15, 10), locale, colorScheme, ...screen }, async (page) => {
      assert.equal(await page.getAttribute("html", "lang"), locale);
      const [bar, chart] = await Promise.all([".chosen", "#chart"].map((part) => page.locator(part).boundingBox()));
      assert.ok(bar.x >= chart.x && bar.x < chart.x + chart.width, "the chosen bar is in view");
      await assertAccessible(page);
      await assertFitsItsWidth(page);
    });
  }
});

test("the theme follows the system until the button switches it", () =>
  replay({ board, colorScheme: "dark" }, async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await background();
    await page.click("#theme");
    const switched = await background();
    assert.notEqual(switched, dark);
    await page.reload();
    assert.equal(await background(), switched);
    await page.click("#theme");
    assert.equal(await background(), dark);
    await page.emulateMedia({ colorScheme: "light" });
    assert.equal(await background(), switched);
  }));

test("the worst placement is a click away, and a reload keeps it", () =>
  replay({ board }, async (page) => {
    const kills = await page.locator(".bar").evaluateAll((bars) => bars.map((bar) => Number(bar.dataset.kills)));
    await button(page, "Show the worst").click();
    const worst = await headline(page);
    assert.equal(worst[1], `${Math.min(...kills)} kills`);
    await page.reload();
    assert.deepEqual(await headline(page), worst);
  }));

test("the wall stays still whichever placement is picked", async () => {
  for (const locale of ["en", "ko"]) {
    await replay({ board: patterned(12, 12, 3), locale, ...PHONE }, async (page) => {
      for (const width of [320, 360, 412, 480, 560, 800]) {
        await page.setViewportSize({ width, height: 740 });
        const tops = await page.locator(".bar").evaluateAll((bars) =>
          bars.filter((_, index) => index % 7 === 0).map((bar) => {
            bar.click();
            return document.querySelector(".posts").getBoundingClientRect().top + scrollY;
          }),
        );
        assert.equal(new Set(tops).size, 1, `${locale} at ${width} pixels`);
      }
    });
  }
});

test("a large board opens with its archers and the controls in view", async () => {
  for (const screen of [DESKTOP, { viewport: { width: 1280, height: 720 } }, PHONE]) {
    await replay({ board: patterned(60, 60, 5), flags: ["--at", "50,53,58"], ...screen }, async (page) => {
      await page.waitForSelector(".stage[tabindex]");
      const shares = await page.locator(".board .archer, [data-action=play]").evaluateAll(
        (parts) => new Promise((resolve) => {
          const observer = new IntersectionObserver((seen) => resolve(seen.map((part) => part.intersectionRatio)));
          for (const part of parts) observer.observe(part);
        }),
      );
      assert.deepEqual(shares.map((share) => share > 0.99), [true, true, true, true]);
    });
  }
});

test("at no width do the player's parts overlap", async () => {
  for (const columns of [4, 12, 30]) {
    await replay({ board: patterned(5, columns, 3) }, async (page) => {
      for (const width of [400, 700, 1000]) {
        await page.setViewportSize({ width, height: 800 });
        const boxes = await Promise.all([".stage", ".controls", ".commentary", ".legend"].map((part) => page.locator(part).boundingBox()));
        const isBefore = (one, other) => one.x + one.width <= other.x || one.y + one.height <= other.y;
        const overlaps = boxes.flatMap((one, index) => boxes.slice(0, index).filter((other) => !isBefore(one, other) && !isBefore(other, one)));
        assert.deepEqual(overlaps, [], `${columns} columns at ${width} pixels`);
      }
    });
  }
});

test("five archers have five colours, and their whole story is shown", () =>
  replay({ board: patterned(8, 9, 6), flags: ["--archers", "5"], viewport: { width: 1280, height: 600 } }, async (page) => {
    const colours = await page.locator(".board .archer").evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
    assert.equal(new Set(colours).size, 5);
    assert.equal(await page.$eval(".commentary", (story) => story.scrollHeight - story.clientHeight), 0);
    await assertAccessible(page);
  }));

test("nothing moves under reduced motion", async () => {
  for (const [reducedMotion, moves] of [["reduce", false], ["no-preference", true]]) {
    await replay({ board, reducedMotion }, async (page) => {
      const animations = await page.evaluate(() => {
        document.querySelector("[data-action=next]").click();
        return document.getAnimations().length;
      });
      assert.equal(animations > 0, moves);
    });
  }
});

test("boards beyond the official limits play to the solver's answer", async () => {
  const cases = [["1 1 1\n1\n", 1], ["2 3 1\n0 0 0\n0 0 0\n", 2], [patterned(4, 9, 1e9), 5], [patterned(20, 100, 3), 2]];
  for (const [board, archers] of cases) {
    const flags = ["--archers", String(archers)];
    await replay({ board, flags, ...PHONE }, async (page) => {
      await page.keyboard.press("End");
      assert.deepEqual(await status(page), ["Game over", castle(["solve", ...flags], board).trim()]);
      await assertFitsItsWidth(page);
    });
  }
});
