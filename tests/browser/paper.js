// Prints a page to A4, and checks where its words land. It needs pdftotext, from Poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const WORD = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<\/word>/g;
const A4_WIDTH = 595;
/** In points: about the height of a small letter. */
const INK_HEIGHT = 5;

/** A font's box may be three lines tall, so words are placed by their middles. */
function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > 1 && Math.abs(one.middle - other.middle) < INK_HEIGHT;
}

/** Fails if text lies on text or runs off the paper, or a game is split. Gives each sheet's text, without spaces. */
export async function assertPrintsWell(page) {
  const input = await page.pdf({ format: "A4" });
  const pages = execFileSync("pdftotext", ["-raw", "-bbox", "-", "-"], { input, encoding: "utf8" }).split("<page ").slice(1);
  const sheets = pages.map((text) =>
    [...text.matchAll(WORD)].map(([, left, top, right, bottom, word]) => ({ word, left: +left, right: +right, middle: (+top + +bottom) / 2 })),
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
