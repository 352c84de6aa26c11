// The page has one player, so its keys work wherever the focus is.

import { find } from "../page/dom.js";

/** @import { Player } from "../page/player.js" */

document.addEventListener("keydown", (event) => {
  /** @type {Player} */ (find(document, "castle-player")).press(event);
});
