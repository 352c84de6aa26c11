// The page has one player, so all its keys work wherever the focus is. The address holds the
// placement, as in #at=1,3,5, so that a reload or a bookmark comes back to it.

import { find } from "../page/dom.js";

/** @import { Player } from "../page/player.js" */
/** @import { Explorer } from "./explorer.js" */

const explorer = /** @type {Explorer} */ (find(document, "castle-explorer"));
const onlyPlayer = /** @type {Player} */ (find(explorer, "castle-player"));
const { base } = onlyPlayer.panes[0].packed;

function followAddress() {
  const columns = new URLSearchParams(location.hash.slice(1)).get("at")?.split(",") ?? [];
  explorer.place(columns.map((column) => Number(column) - base));
}

followAddress();
addEventListener("hashchange", followAddress);
explorer.addEventListener("change-placement", () => {
  history.replaceState(null, "", `#at=${explorer.archers.map((column) => column + base).join(",")}`);
});
document.addEventListener("keydown", (event) => onlyPlayer.press(event));
