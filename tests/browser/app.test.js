// The app, against the real server and real toolchains.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { app, BESIDE_AN_IDE, button, code, comesIntoView, DESKTOP, drop, example, holds, newFolder, openHints, paste, shows, verdictAfter } from "./app.js";
import { assertAccessible, assertFitsItsWidth } from "./harness.js";

const ENDLESS = "import sys\nn, m, d = map(int, input().split())\nwhile n > 0:\n    m += 1\nprint(m)\n";
const emptyBoard = (rows, columns) => `${rows} ${columns} 1\n${`${"0 ".repeat(columns)}\n`.repeat(rows)}`;
const FAULTY = example("main.py");
const RIGHT = FAULTY.replace("range(n - 1)", "range(n)");

for (const [language, source, faultyLine, habit] of [
  ["Java", `package day3;\n${example("Main.java").replace("class Main", "class Solution")}`, "distance <= nearest", /package|Solution/],
  ["Python", example("main.py").replace("n, m, d =", 'import sys\nsys.stdin = open("input.txt")\nn, m, d ='), "range(n - 1)", /input\.txt/],
  ["C++", example("main.cpp").replace("cout << best", 'cout << "done\\n";\n    cout << best'), "nearest < d", /done/],
]) {
  test(`a faulty ${language} program goes from paste to accepted`, () =>
    // A busy machine must not cut the search for a fix short.
    app({ flags: ["--fix-seconds", "600"] }, async (page) => {
      await paste(page, source);
      await shows(page, "#language", `${language} (detected)`);
      await page.waitForSelector(".syntax-keyword");
      assert.notEqual(await verdictAfter(page, "#judge-code"), "accepted");

      for (const hint of ["board", "game", "line", "fix"]) {
        assert.deepEqual(await page.locator(".hints > .next").evaluateAll((all) => all.map(({ id }) => id)), [`hint-${hint}`]);
        assert.equal((await page.locator(".suspect").count()) > 0, hint === "fix");
        await page.click(`#hint-${hint} > button`);
      }
      assert.equal(await page.locator("#hint-game .pair").count(), 1);
      assert.ok((await page.locator(".suspect").allTextContents()).some((line) => line.includes(faultyLine)));
      await assertAccessible(page);

      assert.ok(await page.isVisible("#apply-fix"), await page.textContent("#hint-fix"));
      // A package line and a class's name are only noted.
      assert.equal(await verdictAfter(page, "#apply-fix"), language === "Java" ? "accepted" : "right logic");
      assert.equal(await page.getAttribute("#result", "class"), "card good");
      await page.click("#copy-submission");
      await shows(page, "#copy-status", "Copied");
      const ready = await page.evaluate(() => navigator.clipboard.readText());
      assert.doesNotMatch(ready, habit);
      await paste(page, ready);
      assert.equal(await verdictAfter(page, "#judge-code"), "accepted");
      await shows(page, "#changes", "as it is");

      await button(page, "#1").click();
      assert.equal(await code(page), source);
      await page.waitForSelector("#hint-fix .code");
    }));
}

test("a compile error is marked at once, and markup in it stays text", () =>
  app({}, async (page) => {
    await paste(page, 'n = int(input())\nprint("<img src=x onerror=alert(1)>" n)\n');
    await page.selectOption("#language", "python");
    assert.equal(await verdictAfter(page, "#judge-code"), "compile error");
    await shows(page, "#result", "<img src=x");
    assert.match(await page.textContent(".suspect"), /^print/);
    assert.equal(await page.locator("img").count(), 0);
    await page.locator("#source").press("x");
    assert.deepEqual([await page.locator(".suspect").count(), await page.isVisible("#outdated")], [0, true]);
  }));

test("an endless loop can be stopped, and otherwise runs out of time", () =>
  app({}, async (page) => {
    await paste(page, ENDLESS);
    await page.keyboard.press("Control+Enter");
    await shows(page, ".phase", "Judging");
    await button(page, "Stop").click();
    await shows(page, ".phase", "Stopped.");
    await page.click("#judge-code");
    await shows(page, "#headline", "time limit exceeded");
  }));

test("a missing toolchain and an unknown language each say what to do", () =>
  app({ env: { PATH: newFolder() } }, async (page) => {
    await paste(page, example("main.cpp"));
    assert.equal(await verdictAfter(page, "#judge-code"), "not judged");
    await shows(page, "#result", "Install GCC");
    await page.getByRole("link", { name: "See which languages" }).click();
    await shows(page, ".toolchains h3", "C++ not found");
    await page.goBack();
    await paste(page, "hello");
    await verdictAfter(page, "#judge-code");
    await shows(page, "#result", "Choose it in the list");
  }));

test("a reload, a second tab and a restart lose no code", async () => {
  const data = newFolder();
  await app({ data }, async (page, { quit, problems }) => {
    await page.keyboard.type("if 적:\nx");
    await page.reload();
    await holds(page, "if 적:\nx");
    await shows(page, "#attempts", "draft");

    const second = await page.context().newPage();
    await second.goto(page.url());
    await shows(second, "#notice", "another tab");
    await holds(second, "if 적:\nx");
    await second.keyboard.type(" = 2");
    await second.waitForFunction(() => localStorage.getItem("castle-unsaved") === null);
    assert.equal(await code(page), "if 적:\nx");

    await quit();
    await shows(page, "#gone", "no longer running");
    await Promise.all([page.close(), second.close()]);
    assert.deepEqual(problems.splice(0).filter((problem) => !problem.includes("net::ERR_")), []);
  });
  await app({ data }, (page) => holds(page, "if 적:\nx = 2"));
});

test("a result and its opened hints outlive a reload, a change of language and a restart", async () => {
  const data = newFolder();
  const isAsItWas = async (page, verdict) => {
    await shows(page, "#headline", verdict);
    await page.waitForSelector("#hint-game .pair");
    assert.deepEqual(await page.locator(".hint-body:visible").count(), 2);
    assert.equal(await page.getAttribute(".hints > .next", "id"), "hint-line");
  };
  await app({ data, flags: ["--fix-seconds", "600"] }, async (page) => {
    await paste(page, FAULTY);
    await verdictAfter(page, "#judge-code");
    await openHints(page, "board", "game");
    await page.click("#other-locale");
    await isAsItWas(page, "틀렸습니다");
    await page.reload();
    await isAsItWas(page, "틀렸습니다");
  });
  await app({ data }, async (page) => {
    await isAsItWas(page, "wrong answer");
    await openHints(page, "line", "fix");
    await page.locator("#source").press("x");
    assert.equal(await page.isDisabled("#apply-fix"), true);
    await page.keyboard.press("Control+Z");
    assert.equal(await verdictAfter(page, "#apply-fix"), "accepted");
    await page.locator("#source").press("x");
    assert.equal(await page.isDisabled("#copy-submission"), true);
    await page.locator("#source").blur();
    for (const text of [RIGHT, FAULTY]) {
      await page.keyboard.press("Control+Z");
      await holds(page, text);
    }
    await shows(page, "#headline", "wrong answer");
  });
  // A teacher's limit holds for results that were kept without it.
  await app({ data, flags: ["--reveal", "board"] }, async (page) => {
    await button(page, "#1").click();
    await page.waitForSelector("#result.bad #unfinished");
    assert.equal(await verdictAfter(page, "#judge-code"), "wrong answer");
    assert.deepEqual(await page.locator("#hint-line, #hint-fix, .suspect, #result .code").count(), 0);
  });
});

test("a search that was cut short can go on for longer", () =>
  app({ flags: ["--fix-seconds", "0.01"] }, async (page) => {
    await paste(page, FAULTY.replace("print(", "print(7 * "));
    await verdictAfter(page, "#judge-code");
    assert.doesNotMatch(await page.textContent("#result"), /--fix-seconds/);
    // Each search is longer than the last, up to a limit.
    for (let times = 0; times < 2; times++) assert.equal(await verdictAfter(page, "#search-longer button"), "wrong answer");
    assert.equal(await page.isVisible("#search-longer"), false);
  }));

test("the first release's attempts open as Castle Defense's, each beside its own verdict", () => {
  const data = newFolder();
  cpSync(new URL("../app/data-1", import.meta.url), data, { recursive: true });
  return app({ data }, async (page) => {
    await shows(page, "#attempts", "draft");
    for (const [number, verdict, text] of [["#1", "wrong answer", FAULTY], ["#2", "accepted", RIGHT]]) {
      await button(page, number).click();
      await shows(page, "#headline", verdict);
      assert.equal(await code(page), text);
    }
    await button(page, "draft").click();
    assert.equal(await page.isVisible("#result"), false);
  });
});

test("deleting leaves no code in any tab, in its undo history or on disk", () => {
  const data = newFolder();
  return app({ data }, async (page) => {
    await paste(page, "print(");
    await verdictAfter(page, "#judge-code");
    await paste(page, "secret");
    const second = await page.context().newPage();
    await second.goto(page.url());
    await holds(second, "secret");
    page.once("dialog", (dialog) => dialog.accept());
    await Promise.all([page.waitForResponse("**/api/clear-attempts"), page.locator("#clear-attempts").dispatchEvent("click")]);
    for (const tab of [page, second]) {
      await holds(tab, "");
      await tab.keyboard.press("Control+Z");
      assert.equal(await code(tab), "");
      await Promise.all([tab.waitForResponse("**/api/followed"), tab.reload()]);
      assert.equal(await code(tab), "");
    }
    assert.deepEqual(readdirSync(data), []);
  });
});

test("a dropped file is read in its encoding, and a draft that it displaces is kept", () =>
  app({}, async (page) => {
    await page.keyboard.type("mine");
    await drop(page, "Main.class", [0xca, 0xfe, 0, 0]);
    await shows(page, "#notice", "not text");
    await drop(page, "a.py", [0x23, 0xc0, 0xfb, 13, 10]);
    await holds(page, "#적\n");
    await button(page, "draft").last().click();
    await holds(page, "mine");
  }));

test("each save of a followed file is judged, and the file is never written", () => {
  const file = join(newFolder(), "main.py");
  writeFileSync(file, "print(\n");
  return app({ flags: [file] }, async (page) => {
    await shows(page, "#headline", "compile error");
    const mended = example("main.py").replace("range(n - 1)", "range(n)");
    writeFileSync(`${file}~`, mended);
    renameSync(`${file}~`, file);
    await shows(page, "#headline", "accepted");
    await page.locator("#source").press("x");
    await shows(page, "#attempts", "draft");
    assert.equal(readFileSync(file, "utf8"), mended);
  });
});

test("a followed file's verdict goes with its helpers, its folder and its text", () => {
  const folder = join(newFolder(), "src");
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const create = (rules) => (mkdirSync(folder), write("main.py", "import rules\n"), write("rules.py", rules));
  create("print(\n");
  return app({ flags: [join(folder, "main.py"), "--reveal", "board"] }, async (page) => {
    await shows(page, "#result.bad", "rules.py");
    write("rules.py", RIGHT);
    await shows(page, "#headline", "accepted");
    await paste(page, RIGHT);
    await verdictAfter(page, "#judge-code");
    await shows(page, "#file-warning", "not for main.py");
    assert.equal(await page.isVisible("#changes"), false);

    write("main.py", "");
    await shows(page, "#following", "is empty");
    assert.equal(await page.isVisible("#result"), false);
    rmSync(folder, { recursive: true });
    await page.locator("#following", { hasText: "is empty" }).waitFor({ state: "detached" });
    create(FAULTY);
    await shows(page, "#result:visible", "wrong answer");
  });
});

test("a board is drawn or pasted, solved, and given to the program", () =>
  app({}, async (page) => {
    await paste(page, example("main.py"));
    await page.getByRole("link", { name: "Board" }).click();
    await shows(page, "#answer", "7");
    await page.fill("#board-text", "3 4 1\n0 0 0 0\n0 2 0 0\n0 0 0 0");
    await shows(page, "#board-note", "Line 3");
    await page.fill("#board-text", "3 4 1\n0 0 0 0\n0 0 0 0\n0 0 0 0");
    await shows(page, "#answer", "0");
    await button(page, "Enemy in row 1, column 1").click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await shows(page, "#answer", "2");
    assert.equal(await page.inputValue("#board-text"), "3 4 1\n1 1 0 0\n0 0 0 0\n0 0 0 0\n");
    assert.equal(await page.locator(".bar").count(), 4);

    await button(page, "Move an archer to column 4").click();
    await page.click("#run");
    await shows(page, "#own-run", "1, 2, 4");
    assert.equal(await page.locator("#own-run .pair").count(), 1);
    await page.getByRole("link", { name: "Judge" }).click();
    await page.locator("#source").press("x");
    await page.getByRole("link", { name: "Board" }).click();
    await page.waitForSelector("#answer");
    assert.equal(await page.isVisible("#own-run"), false);
  }));

test("the Board takes no half-typed size, keeps the placement, undoes, and survives a text that is no board", () =>
  app({}, async (page) => {
    await page.getByRole("link", { name: "Board" }).click();
    await shows(page, "#answer", "7");
    const text = () => page.inputValue("#board-text");
    const first = await text();
    for (const [box, size] of [["#range", "12"], ["#columns", "30"]]) {
      const before = await page.inputValue(box);
      await page.locator(box).selectText();
      await page.keyboard.type(`${size}\n`);
      await page.focus("#board-text");
      assert.deepEqual([await text(), await page.inputValue(box)], [first, before]);
    }
    await page.click("#show-worst");
    const placement = await page.textContent("#archers");
    await Promise.all([page.waitForResponse("**/api/board"), button(page, "Enemy in row 1, column 1").click()]);
    await page.waitForSelector("#run:enabled");
    assert.deepEqual([await page.textContent("#archers"), await page.isChecked("#at-shown")], [placement, true]);
    await page.keyboard.press("Control+Z");
    assert.equal(await text(), first);

    await page.fill("#board-text", "3 3");
    await page.reload();
    await page.waitForSelector("#board-text[aria-invalid=true]");
    await button(page, "Enemy in row 1, column 1").click();
    await shows(page, "#answer", "1");
  }));

test("beside an IDE, a run and a lesson's games are in view, and lessons follow one another", () =>
  app(BESIDE_AN_IDE, async (page) => {
    await paste(page, ENDLESS);
    await page.getByRole("link", { name: "Board" }).click();
    await page.fill("#board-text", emptyBoard(15, 15));
    await page.click("#run");
    await comesIntoView(page, "#screen-board .job.running");
    await page.getByRole("link", { name: "Mistakes" }).click();
    await comesIntoView(page, "#lesson .stage");
    const first = await page.textContent("#lesson h3");
    await page.click("#next-lesson");
    await page.locator("#lesson h3", { hasText: first }).waitFor({ state: "detached" });
    await page.click("#previous-lesson");
    await shows(page, "#lesson h3", first);
  }));

test("on a phone, a chart that scrolls says so", () =>
  app({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true }, async (page) => {
    await page.getByRole("link", { name: "Board" }).click();
    await page.fill("#board-text", emptyBoard(3, 15));
    await page.waitForSelector("#chart.more-right:not(.more-left)");
    await page.evaluate(() => document.querySelector("#chart").scrollBy(1e5, 0));
    await page.waitForSelector("#chart.more-left:not(.more-right)");
    await assertFitsItsWidth(page);
  }));

test("the page opens in the browser's language, unless one was chosen", async () => {
  await app({ locale: null, browserLocale: "ko-KR" }, (page) => shows(page, "#judge-code", "채점하기"));
  await app({ locale: "en", browserLocale: "ko-KR" }, (page) => shows(page, "#judge-code", "Judge"));
});

test("every mistake in the gallery is shown, with a hit on an empty cell drawn as such", () =>
  app({}, async (page) => {
    await page.getByRole("link", { name: "Mistakes" }).click();
    const vacant = [];
    for (const id of await page.locator(".gallery a").evaluateAll((links) => links.map((link) => link.dataset.id))) {
      await page.evaluate((id) => (location.hash = `mistakes/${id}`), id);
      await shows(page, "#lesson h3", `(${id})`);
      if (await page.locator("#lesson .board .vacant").count()) vacant.push(id);
    }
    assert.ok(vacant.includes("targets-past-wall") && !vacant.includes("double-count"), String(vacant));
  }));

test("every screen is accessible and fits, in both languages and themes", async () => {
  const screens = { judge: "#welcome", board: "#chart", problem: ".prose li", mistakes: "#lesson .pair", setup: ".toolchains .good" };
  for (const [locale, colorScheme, size] of [["ko", "light", BESIDE_AN_IDE], ["en", "dark", DESKTOP]]) {
    await app({ locale, colorScheme, ...size }, async (page) => {
      for (const [screen, content] of Object.entries(screens)) {
        await page.click(`.tabs [href="#${screen}"]`);
        await page.waitForSelector(`#screen-${screen} ${content}`);
        await assertAccessible(page);
        await assertFitsItsWidth(page);
      }
      await page.click("#other-locale");
      await page.waitForSelector(`html:not([lang=${locale}]) #screen-setup`);
    });
  }
});
