// Starts the app: switches between its screens, takes dropped files, and keeps in touch with castle and with other tabs.

import { fill, find } from "../page/dom.js";
import { BoardScreen } from "./board.js";
import { JobPanel } from "./job.js";
import { JudgeScreen } from "./judge.js";
import { LessonsScreen } from "./lessons.js";
import { ask, forgetStoredCode, given, pause, Refusal, showMarkup, showNotice } from "./server.js";

/** @import { SavedFile } from "./judge.js" */

const MILLISECONDS_A_CHECK = { following: 600, otherwise: 3000 };

const judgeScreen = new JudgeScreen((input) => inputScreen.open(input));
const inputScreen = new BoardScreen(judgeScreen);
const lessonsScreen = new LessonsScreen();
const setupJob = new JobPanel(find(document, "#screen-setup .job"));
const otherTabs = new BroadcastChannel(`castle-${new URLSearchParams(location.search).get("token")}`);

/** @type {Record<string, (() => unknown) | undefined>} What a screen does when it is shown. */
const onShow = {
  board: () => inputScreen.show(),
  mistakes: () => lessonsScreen.show(),
  setup: () => setupJob.isRunning || find(document, "#toolchains").hasChildNodes() || findToolchains(),
};

function findToolchains() {
  setupJob.run("toolchains", {}, (markup) => showMarkup(find(document, "#toolchains"), markup));
}

/** Shows the screen that the address names, as in #board or #mistakes/double-count. */
function showScreen() {
  const tabs = [...document.querySelectorAll("nav.tabs a")].map((tab) => /** @type {HTMLAnchorElement} */ (tab));
  const current = tabs.find((tab) => tab.hash === location.hash.split("/")[0]) ?? find(document, '.tabs [href="#judge"]');
  for (const tab of tabs) {
    const [name, isCurrent] = [tab.hash.slice(1), tab === current];
    const screen = find(document, `#screen-${name}`);
    if (isCurrent && screen.hidden) scrollTo(0, 0);
    [tab.ariaCurrent, screen.hidden] = [isCurrent ? "page" : null, !isCurrent];
    if (isCurrent) onShow[name]?.();
  }
}

/** Hears of each save of the followed file, and notices when castle has gone. */
async function keepInTouch() {
  for (let seen = null, isFollowing = false; ; await pause(MILLISECONDS_A_CHECK[isFollowing ? "following" : "otherwise"])) {
    try {
      /** @type {{ saves: number, file?: SavedFile, trouble?: string } | null} */
      const followed = await ask("followed", { seen });
      if (followed?.file) judgeScreen.follow(followed.file, followed.trouble ?? undefined, seen !== null);
      [seen, isFollowing] = [followed?.saves ?? null, followed !== null];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      isFollowing = false;
    }
  }
}

/** @param {string | null} problem The one whose code is to go from this tab, or null for all. */
async function forgetCode(problem) {
  if ((problem ?? given.problem.id) === given.problem.id) await judgeScreen.erase();
  forgetStoredCode(problem);
}

/** @param {string | null} problem */
async function deleteAttempts(problem) {
  if (!confirm(problem ? fill(given.labels.confirmDelete, { title: given.problem.title }) : given.labels.confirmDeleteAll)) return;
  otherTabs.postMessage({ kind: "deleted", problem });
  await forgetCode(problem);
  await ask("clear-attempts", { problem });
  showScreen();
}

/** @param {(file: File) => void} open */
function acceptFiles(open) {
  const picker = /** @type {HTMLInputElement} */ (find(document, "#picker"));
  for (const button of document.querySelectorAll("[data-picks]")) {
    button.addEventListener("click", () => {
      [picker.value, picker.accept] = ["", button.getAttribute("data-picks") ?? ""];
      picker.click();
    });
  }
  picker.addEventListener("change", () => picker.files?.length && open(picker.files[0]));
  // A file may be dropped anywhere, since the browser would otherwise leave the app to show it.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length) open(event.dataTransfer.files[0]);
    });
  }
}

// A tab that opens calls out, and any other on the same problem answers.
otherTabs.addEventListener("message", ({ data: { kind, problem } }) => {
  if (kind === "deleted") forgetCode(problem);
  else if (problem !== given.problem.id) return;
  else if (kind === "call") otherTabs.postMessage({ kind: "answer", problem });
  else showNotice(given.labels.secondTab);
});
otherTabs.postMessage({ kind: "call", problem: given.problem.id });

find(document, "#look-again").addEventListener("click", findToolchains);
find(document, "#delete-attempts").addEventListener("click", () => deleteAttempts(given.problem.id));
find(document, "#clear-attempts").addEventListener("click", () => deleteAttempts(null));
find(document, "#other-locale").addEventListener("click", async () => {
  const address = new URL(location.href);
  address.searchParams.set("locale", find(document, "#other-locale").lang);
  await judgeScreen.attempts.flush();
  location.replace(address);
});
addEventListener("hashchange", showScreen);
acceptFiles((file) => judgeScreen.source.open(file));
showScreen();
judgeScreen.restore().finally(keepInTouch);
