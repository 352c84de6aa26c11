// The pages of `castle grade`, and of `mistakes --html`.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { assertAccessible, assertFitsItsWidth, browse, castle, folder, visit } from "./harness.js";
import { assertPrintsWell } from "./paper.js";

const out = (name) => join(folder, "out", name);
const shown = (page) => page.locator("#students tbody th a:visible").allTextContents();

before(() => {
  const handIns = {
    "s1 #100%": "mistakes/immediate-removal.py",
    s2: "right/right.py",
    s10: "mistakes/immediate-removal.py",
    김민수: "mistakes/extra-output.py",
  };
  mkdirSync(join(folder, "class"));
  for (const [student, program] of Object.entries(handIns)) {
    copyFileSync(new URL(`../programs/${program}`, import.meta.url), join(folder, "class", `${student}.py`));
  }
  writeFileSync(join(folder, "roster.txt"), "s1\ns2\ns10\n김민수\nabsent\n");
  const flags = ["--runs=12", "--fix-seconds=0", "--locale=en", "--roster", join(folder, "roster.txt")];
  castle(["grade", join(folder, "class"), "--out", out(""), ...flags]);
});

test("the table sorts, with empty cells last", () =>
  visit(out("index.html"), {}, async (page) => {
    await page.getByRole("button", { name: "Student" }).click();
    assert.deepEqual(await shown(page), ["absent", "s1", "s2", "s10", "김민수"]);
    await page.getByRole("button", { name: "Fixed tests" }).click();
    assert.deepEqual(await shown(page), ["s1", "s10", "s2", "김민수", "absent"]);
    await page.getByRole("button", { name: "Fixed tests" }).click();
    assert.deepEqual(await shown(page), ["s2", "김민수", "s1", "s10", "absent"]);
  }));

test("the table filters by group, mistake and text", () =>
  visit(out("index.html"), {}, async (page) => {
    await page.getByRole("button", { name: "3 not accepted" }).click();
    assert.deepEqual(await shown(page), ["s1", "s10", "김민수"]);
    await page.fill("#search", "민수".normalize("NFD"));
    assert.deepEqual(await shown(page), ["김민수"]);
    await page.selectOption("#category", "immediate-removal");
    assert.ok(await page.isVisible("#nobody"));
  }));

test("a filtered table says so on paper, and Back returns to the filter and the sort", () =>
  browse(pathToFileURL(out("index.html")).href, (url) => url.startsWith("file:"), {}, async (page) => {
    await page.getByRole("button", { name: "3 not accepted" }).click();
    await page.getByRole("button", { name: "Mark", exact: true }).click();
    await page.getByRole("button", { name: "Mark", exact: true }).click();
    await page.click("#students tbody a >> text=s10");
    await page.goBack();
    assert.deepEqual(await shown(page), ["김민수", "s1", "s10"]);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.innerText("#filtered:visible"), "Only 3 of 5 are shown: not accepted");
  }));

test("a mistake leads to its students, and they lead back and to their pages", () =>
  visit(out("index.html"), {}, async (page) => {
    await page.fill("#search", "absent");
    await page.click("#immediate-removal .chips a >> text=s10");
    await page.click("tr:target .categories a");
    assert.equal(await page.locator(":target").getAttribute("id"), "immediate-removal");
    for (const link of await page.locator("main a").evaluateAll((links) => links.map((each) => each.href))) {
      assert.ok(existsSync(fileURLToPath(link)), link);
    }
  }));

for (const name of ["index.html", "students/s10.html", "lesson.html", "similar.html"]) {
  test(`${name} is accessible on a phone, and prints`, () =>
    visit(out(name), { viewport: { width: 360, height: 740 } }, async (page) => {
      await assertAccessible(page);
      await assertFitsItsWidth(page);
      await assertPrintsWell(page);
    }));
}

test("Page Down shows the next mistake, alone on the screen", () =>
  visit(out("lesson.html"), { viewport: { width: 1280, height: 720 } }, async (page) => {
    for (const id of ["immediate-removal", "extra-output"]) {
      await page.keyboard.press("PageDown");
      await page.waitForFunction((slide) => {
        const { top, bottom } = slide.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      }, await page.$(`#${id}`));
    }
  }));

test("after a click, the keys leave a slide that is out of view alone", () =>
  visit(out("lesson.html"), { viewport: { width: 1280, height: 720 } }, async (page) => {
    await page.click("#immediate-removal [data-action=first]");
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => document.activeElement === document.body);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.inputValue("#immediate-removal castle-player input"), "0");
  }));

test("a mistake by itself fits a projector", async () => {
  castle(["mistakes", "tie-rightmost", "--html", out("one.html"), "--locale=ko"]);
  await visit(out("one.html"), { viewport: { width: 1024, height: 768 } }, async (page) => {
    await assertAccessible(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  });
});
