// The app, against the real server and real toolchains.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { assertAccessible, assertFitsItsWidth, browse, CASTLE, folder } from "./harness.js";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const BESIDE_AN_IDE = { viewport: { width: 683, height: 700 } };
const ENDLESS = "import sys\nn, m, d = map(int, input().split())\nwhile n > 0:\n    m += 1\nprint(m)\n";

const example = (name) => readFileSync(new URL(`../../src/view/app/examples/${name}`, import.meta.url), "utf8");
const button = (page, name) => page.getByRole("button", { name });
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const code = (page) => page.inputValue("#source");
const holds = (page, text) => page.waitForFunction((text) => document.querySelector("#source").value === text, text);
const newFolder = () => mkdtempSync(join(folder, "app-"));

/** Runs `check` on a new app, in a new browser profile. */
async function app({ flags = [], locale = "en", data = newFolder(), env = {}, ...settings }, check) {
  const server = spawn(CASTLE, ["app", "--port", "0", "--no-open", "--locale", locale, ...flags], {
    env: { ...process.env, CASTLE_DATA: data, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const quit = () => (server.kill("SIGINT"), exited);
  try {
    const [url] = await once(createInterface(server.stdout), "line");
    const isOwn = (requested) => new URL(requested).origin === new URL(url).origin;
    const permissions = ["clipboard-read", "clipboard-write"];
    await browse(url, isOwn, { ...DESKTOP, permissions, ...settings }, (page, problems) => {
      page.context().setDefaultTimeout(300_000);
      return check(page, { quit, problems });
    });
  } finally {
    await quit();
  }
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus("#source");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

/** Presses a button that starts judging, and gives the verdict once the job is over. */
async function verdictAfter(page, selector) {
  await page.click(selector);
  await page.waitForSelector("#screen-judge .job:not(.running)", { state: "attached" });
  return page.textContent("#headline");
}

for (const [language, source, faultyLine, habit] of [
  ["Java", `package day3;\n${example("Main.java").replace("class Main", "class Solution")}`, "distance <= nearest", /package|Solution/],
  ["Python", example("main.py").replace("n, m, d =", 'import sys\nsys.stdin = open("input.txt")\nn, m, d ='), "range(n - 1)", /input\.txt/],
  ["C++", example("main.cpp").replace("cout << best", 'cout << "done\\n";\n    cout << best'), "nearest < d", /done/],
]) {
  test(`a faulty ${language} program goes from paste to accepted`, () =>
    // The search for a fix goes by the clock, and a busy machine must not cut it short.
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
      await verdictAfter(page, "#apply-fix");
      await page.click("#copy-submission");
      await shows(page, "#copy-status", "Copied");
      const ready = await page.evaluate(() => navigator.clipboard.readText());
      assert.doesNotMatch(ready, habit);
      await paste(page, ready);
      assert.equal(await verdictAfter(page, "#judge-code"), "accepted");
      await shows(page, "#changes", "as it is");

      await button(page, "#1").click();
      assert.equal(await code(page), source);
      assert.equal(await page.isVisible("#hints"), true);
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

test("a dropped file is read in its encoding, and a draft that it displaces is kept", () =>
  app({}, async (page) => {
    const drop = (name, bytes) =>
      page.evaluate(([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, [name, bytes]);
    await page.keyboard.type("mine");
    await drop("Main.class", [0xca, 0xfe, 0, 0]);
    await shows(page, "#notice", "not text");
    await drop("a.py", [0x23, 0xc0, 0xfb, 13, 10]);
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
    await shows(page, "#own-game", "1, 2, 4");
    assert.equal(await page.locator("#own-game .pair").count(), 1);
  }));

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
