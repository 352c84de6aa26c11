// Prints a page to A4, and checks where its words land. It needs pdftotext, from Poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const WORD = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<\/word>/g;
const A4_WIDTH = 595;

const area = ({ left, top, right, bottom }) => Math.max(0, right - left) * Math.max(0, bottom - top);

/** A font's box is taller than its ink, so neighbouring lines may touch. */
function overlap(one, other) {
  const [left, top] = ["left", "top"].map((side) => Math.max(one[side], other[side]));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.min(one[side], other[side]));
  return area({ left, top, right, bottom }) > 0.4 * Math.min(area(one), area(other));
}

/** Fails if text lies on text or runs off the paper, or a game is split. Gives each sheet's text, without spaces. */
export async function assertPrintsWell(page) {
  const input = await page.pdf({ format: "A4" });
  const pages = execFileSync("pdftotext", ["-bbox", "-", "-"], { input, encoding: "utf8" }).split("<page ").slice(1);
  const sheets = pages.map((text) =>
    [...text.matchAll(WORD)].map(([, left, top, right, bottom, word]) => ({ word, left: +left, top: +top, right: +right, bottom: +bottom })),
  );
  for (const [sheet, words] of sheets.entries()) {
    for (const [at, one] of words.entries()) {
      const under = words.slice(0, at).find((other) => overlap(one, other));
      assert.ok(!under, `"${one.word}" lies on "${under?.word}" on sheet ${sheet + 1}`);
      assert.ok(one.right < A4_WIDTH, `"${one.word}" runs off sheet ${sheet + 1}`);
    }
  }
  const texts = sheets.map((words) => words.map(({ word }) => word).join(""));
  // Each game has a score, and its player ends in the legend.
  const panes = await page.locator("castle-player").evaluateAll((players) => players.map((each) => each.panes.length));
  for (const [sheet, text] of texts.entries()) {
    const count = (pattern) => text.match(pattern)?.length ?? 0;
    const expected = panes.splice(0, count(/reachesthewall(?![.(])/g)).reduce((sum, each) => sum + each, 0);
    assert.equal(count(/Score/g), expected, `a game is split at sheet ${sheet + 1}`);
  }
  assert.deepEqual(panes, []);
  return texts;
}
