// Keeps the wall, the chart, the headline and the player on the same placement.

import { fill, find, readData } from "../page/dom.js";
import { finalScore } from "../page/reel.js";
import { Chart } from "./chart.js";
import { Wall } from "./wall.js";

/** @import { Player } from "../page/player.js" */
/** @import { Entry } from "./chart.js" */

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function comparePlacements(one, other) {
  return one.map((column, index) => column - other[index]).find((difference) => difference !== 0) ?? 0;
}

function explore() {
  /** @type {Record<"archers" | "oneKill" | "kills" | "best" | "behind" | "moveHere" | "pickUp", string>} */
  const labels = readData(document, "#labels");
  const player = /** @type {Player} */ (find(document, "castle-player"));
  const { reel } = player.panes[0];
  const archersText = (/** @type {number[]} */ archers) =>
    fill(labels.archers, { columns: archers.map((column) => column + reel.base).join(", ") });
  const killsText = (/** @type {number} */ kills) => (kills === 1 ? labels.oneKill : fill(labels.kills, { kills }));

  const games = reel.games.map(([archers], game) => {
    const kills = finalScore(reel, game);
    return { game, archers, kills, text: `${archersText(archers)}: ${killsText(kills)}` };
  });
  const entries = games.toSorted((one, other) => comparePlacements(one.archers, other.archers));
  const best = entries.reduce((one, other) => (other.kills > one.kills ? other : one));
  const chart = new Chart(entries, reel.base, choose);
  const wall = new Wall(find(player, ".field"), reel, labels, (archers) =>
    choose(entries.find((entry) => comparePlacements(entry.archers, archers) === 0) ?? best),
  );

  /** @param {Entry} entry */
  function choose(entry) {
    const gap = best.kills - entry.kills;
    player.load(entry.game);
    wall.show(entry.archers);
    chart.show(entry);
    find(document, "#archers").textContent = archersText(entry.archers);
    find(document, "#kills").textContent = killsText(entry.kills);
    find(document, "#rank").textContent = gap ? fill(labels.behind, { gap }) : labels.best;
    find(document, "#rank").classList.toggle("best", gap === 0);
  }

  find(document, "#show-best").addEventListener("click", () => choose(best));
  choose(games[0]);
}

explore();
