// Starts the app: switches between its screens, and keeps in touch with castle.

import { find } from "../page/dom.js";
import { BoardScreen } from "./board.js";
import { JobPanel } from "./job.js";
import { JudgeScreen } from "./judge.js";
import { ask, pause, Refusal, showMarkup, showNotice } from "./server.js";

const MILLISECONDS_A_CHECK = { following: 600, otherwise: 3000 };

const judgeScreen = new JudgeScreen(openBoard);
const boardScreen = new BoardScreen(() => judgeScreen.source.program);
const setupJob = new JobPanel(find(document, "#screen-setup .job"));

/** What a screen does when it is first shown. */
const firstVisits = new Map([
  ["board", () => boardScreen.open()],
  ["setup", findToolchains],
]);

/** @param {string} text */
function openBoard(text) {
  boardScreen.open(text);
  location.hash = "board";
}

function findToolchains() {
  setupJob.run("toolchains", {}, (markup) => showMarkup(find(document, "#toolchains"), markup));
}

/** @param {HTMLAnchorElement} link The mistake's link in the gallery. */
async function showMistake(link) {
  for (const other of document.querySelectorAll(".gallery a")) other.ariaCurrent = String(other === link);
  const markup = await ask("mistake", { id: link.dataset.id });
  if (link.ariaCurrent !== "true") return;
  showMarkup(find(document, "#lesson"), markup);
  if (location.hash === link.hash) find(document, "#lesson").focus();
}

/** Shows the screen that the address names, as in #board or #mistakes/double-count. */
function showScreen() {
  const tabs = [...document.querySelectorAll("nav.tabs a")].map((tab) => /** @type {HTMLAnchorElement} */ (tab));
  const current = tabs.find((tab) => tab.hash === location.hash.split("/")[0]) ?? tabs[0];
  const name = current.hash.slice(1);
  for (const tab of tabs) {
    tab.ariaCurrent = tab === current ? "page" : null;
    find(document, `#screen-${tab.hash.slice(1)}`).hidden = tab !== current;
  }
  firstVisits.get(name)?.();
  firstVisits.delete(name);
  if (name !== "mistakes") return scrollTo(0, 0);
  const links = [...document.querySelectorAll(".gallery a")].map((link) => /** @type {HTMLAnchorElement} */ (link));
  showMistake(links.find((link) => link.hash === location.hash) ?? links[0]);
}

/** Hears of each save of the followed file, and notices when castle has gone. */
async function keepInTouch() {
  for (let seen = null, isFollowing = false; ; await pause(MILLISECONDS_A_CHECK[isFollowing ? "following" : "otherwise"])) {
    try {
      /** @type {{ saves: number, file?: { name: string, source: string }, problem?: string } | null} */
      const followed = await ask("followed", { seen });
      [seen, isFollowing] = [followed?.saves ?? null, followed !== null];
      if (followed?.file) judgeScreen.judgeSaved(followed.file);
      if (followed?.problem) showNotice(followed.problem);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      isFollowing = false;
    }
  }
}

/** A tab that opens calls out, and any other answers. */
function noticeOtherTabs() {
  const channel = new BroadcastChannel(`castle-${new URLSearchParams(location.search).get("token")}`);
  channel.addEventListener("message", ({ data }) => {
    if (data === "call") channel.postMessage("answer");
    else showNotice(find(document, "#notice").dataset.secondTab ?? "");
  });
  channel.postMessage("call");
}

find(document, "#look-again").addEventListener("click", findToolchains);
find(document, "#example-to-board").addEventListener("click", () => openBoard(boardScreen.example));
find(document, "#other-locale").addEventListener("click", () => {
  const address = new URL(location.href);
  address.searchParams.set("locale", find(document, "#other-locale").lang);
  location.replace(address);
});
addEventListener("hashchange", showScreen);
showScreen();
noticeOtherTabs();
judgeScreen.source.restore().finally(keepInTouch);
