// Other problems in the app, against the real server and real toolchains.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { app, BESIDE_AN_IDE, button, code, drop, holds, newFolder, openHints, paste, shows, verdictAfter } from "./app.js";
import { assertAccessible, assertFitsItsWidth, castle } from "./harness.js";

const BEST_STREAK = fileURLToPath(new URL("../../examples/best-streak", import.meta.url));

/** Each leaves out the last day. */
const FAULTY = {
  "Main.java": `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = Integer.parseInt(in.nextLine());
        StringTokenizer profits = new StringTokenizer(in.nextLine());
        long best = Long.MIN_VALUE, streak = 0;
        for (int day = 0; day < n - 1; day++) {
            streak = Math.max(streak, 0) + Integer.parseInt(profits.nextToken());
            best = Math.max(best, streak);
        }
        System.out.println(best);
    }
}
`,
  "main.py": `n = int(input())
profits = list(map(int, input().split()))
best, streak = profits[0], 0
for day in range(n - 1):
    streak = max(streak, 0) + profits[day]
    best = max(best, streak)
print(best)
`,
  "main.cpp": `#include <algorithm>
#include <cstdio>
int main() {
    int n;
    scanf("%d", &n);
    long long best = -1000000, streak = 0, profit;
    for (int day = 0; day < n - 1; day++) {
        scanf("%lld", &profit);
        streak = std::max(streak, 0LL) + profit;
        best = std::max(best, streak);
    }
    printf("%lld\\n", best);
}
`,
};

/** A library of Best Streak, as club/2041, and of a problem whose reference is in C++. */
function newLibrary() {
  const library = newFolder();
  cpSync(BEST_STREAK, join(library, "club/2041"), { recursive: true });
  mkdirSync(join(library, "club/2042"));
  const files = { "metadata.yaml": "title: <img src=x> 합", "correct.cpp": "int main() {}", "1.in": "1\n" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(library, "club/2042", name), text);
  return library;
}

const goTo = (page, screen) => page.click(`.tabs [href="#${screen}"]`);
const isOn = (page, title) => page.waitForFunction((title) => document.title === title && location.search.includes("problem="), title);

test("a library is added, and three languages go to accepted on one of its problems, which a restart finds again", async () => {
  const data = newFolder();
  await app({ data, flags: ["--fix-seconds", "600"] }, async (page) => {
    await paste(page, "# for Castle Defense");
    await goTo(page, "setup");
    await page.fill("#library-path", newLibrary());
    await button(page, "Add").click();
    await page.locator("#library-status a").click();
    await shows(page, "#found", "<img src=x> 합");
    await page.fill("#words", "streak");
    await page.keyboard.press("Enter");
    await isOn(page, "Best Streak");
    assert.deepEqual([await code(page), await page.locator("#screen-board, #screen-mistakes, img").count()], ["", 0]);

    for (const source of Object.values(FAULTY)) {
      await paste(page, source);
      assert.equal(await verdictAfter(page, "#judge-code"), "wrong answer");
      if (await page.isHidden("#hint-board-body")) await openHints(page, "board");
      await openHints(page, "line", "fix");
      assert.ok((await page.locator(".suspect").allTextContents()).some((line) => line.includes("n - 1")));
      assert.equal(await verdictAfter(page, "#apply-fix"), "accepted");
    }
    await goTo(page, "library");
    await shows(page, "#solved", "attempts: 6");
  });
  await app({ data }, async (page) => {
    await isOn(page, "Best Streak");
    await shows(page, "#headline", "accepted");
    await button(page, "#1").click();
    await holds(page, FAULTY["Main.java"]);
    await page.waitForSelector("#hint-fix .code");
    await goTo(page, "library");
    await shows(page, "#solved", "Best Streak");
    await page.locator("#unsolved a", { hasText: "Castle Defense" }).click();
    await holds(page, "# for Castle Defense");
  });
});

test("a file's name suggests its problem, and an input runs beside the reference", () =>
  app({ env: { CASTLE_PROBLEMS: newLibrary() }, flags: ["--reveal", "input"] }, async (page) => {
    await drop(page, "club_2041.py", FAULTY["main.py"]);
    await shows(page, "#suggestion", "Best Streak");
    await page.click("#take-suggestion");
    await isOn(page, "Best Streak");
    await shows(page, "#headline", "wrong answer");
    await openHints(page, "board");
    await page.click("#to-input");
    for (const [input, finding] of [[null, "It fails"], ["2 \n5 -1", "It is right"], ["0\n", "validator refuses"]]) {
      if (input) await page.fill("#screen-input textarea", input);
      await page.click("#run");
      await shows(page, "#own-run:visible", finding);
    }
    await goTo(page, "library");
    await shows(page, "#unsolved", "Best Streak");
    assert.equal(await page.locator("#record li").count(), 1);
  }));

test("a teacher's zip opens its problem, after a warning where its programs cannot be confined", () => {
  const zip = join(newFolder(), "week 3.zip");
  castle(["export", "tests", "--problem", BEST_STREAK, zip]);
  return app({ flags: ["--reveal", "input"] }, async (page) => {
    // This is how castle answers on a system that confines nothing.
    await page.route((url) => url.pathname === "/api/add-zip" && !url.searchParams.has("consent"), (route) => route.fulfill({ json: "needsConsent" }));
    await page.evaluate(() => (window.confirm = (question) => ((window.question = question), false)));
    await drop(page, "week 3.zip", "");
    await page.waitForFunction(() => window.question?.includes("cannot confine") && document.querySelector("#notice").hidden);
    assert.equal(await page.title(), "Castle Defense");
    await page.evaluate(() => (window.confirm = () => true));
    await page.setInputFiles("#picker", zip);
    await isOn(page, "Best Streak");
    await paste(page, readFileSync(join(BEST_STREAK, "correct.py"), "utf8"));
    await page.selectOption("#language", "python");
    assert.equal(await verdictAfter(page, "#judge-code"), "accepted");
  });
});

test("a problem that no library has is typed in, changed and removed", () =>
  app({ flags: ["--reveal", "input"] }, async (page, { problems }) => {
    await goTo(page, "library");
    await page.getByRole("link", { name: "Enter a problem" }).click();
    await page.getByLabel("Title", { exact: true }).fill("두 배");
    await page.getByLabel("Sample input 1").fill("2");
    await button(page, "Save and open").click();
    await shows(page, "#typed [role=alert]", "no output");
    assert.match(problems.splice(0).join(), /^console: [^,]*422[^,]*$/);
    await page.getByLabel("Sample output 1").fill("4");
    await button(page, "Save and open").click();
    await isOn(page, "두 배");
    await paste(page, "n = int(input())\nprint(n * n)\n");
    assert.equal(await verdictAfter(page, "#judge-code"), "accepted");

    await goTo(page, "problem");
    await page.getByRole("link", { name: "Change this problem" }).click();
    await page.waitForFunction(() => document.querySelector("[name=title]").value === "두 배");
    await page.fill("#typed-reference", "n = int(input())\nprint(n + n)\n");
    await page.fill("#typed-generator", "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(0, 9))\n");
    await Promise.all([page.waitForEvent("load"), button(page, "Save and open").click()]);
    await shows(page, "#headline", "wrong answer");

    await goTo(page, "problem");
    page.once("dialog", (dialog) => dialog.accept());
    await page.click("#remove-problem");
    await isOn(page, "Castle Defense");
    await shows(page, "#found-count", "Found: 1");
    assert.equal(await page.isVisible("#no-record"), true);
  }));

test("Set-up says what a library still needs", () =>
  app({ env: { CASTLE_PROBLEMS: newLibrary(), PATH: newFolder() } }, async (page) => {
    await goTo(page, "setup");
    await shows(page, "#libraries", "2 problems");
    await shows(page, "#needs", "programs in C++");
  }));

test("another problem's screens are accessible and fit, in both languages and themes", async () => {
  const screens = { judge: "#welcome", input: "#run", problem: ".sample pre", library: "#found a", "library/new": "#samples textarea" };
  for (const [locale, colorScheme, size] of [["ko", "dark", BESIDE_AN_IDE], ["en", "light", {}]]) {
    await app({ locale, colorScheme, flags: ["--problem", BEST_STREAK], ...size }, async (page) => {
      for (const [screen, content] of Object.entries(screens)) {
        await page.evaluate((screen) => (location.hash = screen), screen);
        await page.waitForSelector(`#screen-${screen.split("/")[0]} ${content}`);
        await assertAccessible(page);
        await assertFitsItsWidth(page);
      }
    });
  }
});
