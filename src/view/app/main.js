// Starts the app: switches between its screens, takes dropped files, and keeps in touch with castle and with other tabs.

import { fill, find } from "../page/dom.js";
import { BoardScreen } from "./board.js";
import { InputScreen } from "./input.js";
import { JudgeScreen } from "./judge.js";
import { LessonsScreen } from "./lessons.js";
import { LibraryScreen } from "./library.js";
import { addressOf, ask, forgetStoredCode, given, isBuiltIn, pause, Refusal, showNotice } from "./server.js";
import { SetupScreen } from "./setup.js";
import { Suggestion } from "./suggestion.js";

/** @import { SavedFile } from "./judge.js" */

const MILLISECONDS_A_CHECK = { following: 600, otherwise: 3000 };

const judgeScreen = new JudgeScreen(openInput);
const inputScreen = isBuiltIn ? new BoardScreen(judgeScreen) : new InputScreen(judgeScreen);
const setupScreen = new SetupScreen();
const suggestion = new Suggestion(judgeScreen);
const otherTabs = new BroadcastChannel(`castle-${new URLSearchParams(location.search).get("token")}`);

/** @type {Record<string, { show(): unknown } | undefined>} The screens that have something to do when they are shown. */
const screens = {
  library: new LibraryScreen(judgeScreen),
  setup: setupScreen,
  ...(inputScreen instanceof BoardScreen && { board: inputScreen, mistakes: new LessonsScreen() }),
};

/** @param {string} text */
function openInput(text) {
  inputScreen.open(text);
}

/** @param {File} file */
async function openFile(file) {
  if (/\.zip$/i.test(file.name)) await setupScreen.addZip(file);
  else if (await judgeScreen.source.open(file)) await suggestion.consider(file.name);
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
    if (isCurrent) screens[name]?.show();
  }
}

/** Hears of each save of the followed file, and notices when castle has gone. */
async function keepInTouch() {
  for (let seen = null, isFollowing = false; ; await pause(MILLISECONDS_A_CHECK[isFollowing ? "following" : "otherwise"])) {
    try {
      /** @type {{ saves: number, file?: SavedFile, trouble?: string } | null} */
      const followed = await ask("followed", { seen });
      const waits = seen === null && followed?.file !== undefined && (await suggestion.consider(followed.file.name));
      if (followed?.file) judgeScreen.follow(followed.file, followed.trouble ?? undefined, seen !== null, waits);
      [seen, isFollowing] = [followed?.saves ?? null, followed !== null];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      isFollowing = false;
    }
  }
}

/** @param {string | null} problem The one whose code is to go from this tab, or null for all. */
async function forgetCode(problem) {
  if ((problem ?? given.problem.key) === given.problem.key) await judgeScreen.erase();
  forgetStoredCode(problem);
}

/**
 * Gives whether the reader agreed.
 * @param {string | null} problem
 * @param {string} question
 */
async function deleteAttempts(problem, question) {
  if (!confirm(fill(question, given.problem))) return false;
  otherTabs.postMessage({ kind: "deleted", problem });
  await forgetCode(problem);
  await ask("clear-attempts", { problem });
  showScreen();
  return true;
}

async function removeProblem() {
  if (!(await deleteAttempts(given.problem.key, given.labels.confirmRemoveProblem))) return;
  await ask("remove-problem", { problem: given.problem.key });
  location.replace(addressOf(given.builtIn.key).replace("#judge", "#library"));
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
  else if (problem !== given.problem.key) return;
  else if (kind === "call") otherTabs.postMessage({ kind: "answer", problem });
  else showNotice(given.labels.secondTab);
});
otherTabs.postMessage({ kind: "call", problem: given.problem.key });

document.querySelector("#remove-problem")?.addEventListener("click", removeProblem);
find(document, "#delete-attempts").addEventListener("click", () => deleteAttempts(given.problem.key, given.labels.confirmDelete));
find(document, "#clear-attempts").addEventListener("click", () => deleteAttempts(null, given.labels.confirmDeleteAll));
find(document, "#other-locale").addEventListener("click", async () => {
  const address = new URL(location.href);
  address.searchParams.set("locale", find(document, "#other-locale").lang);
  await judgeScreen.attempts.flush();
  location.replace(address);
});
addEventListener("hashchange", showScreen);
// A reload stays on this problem, whichever was worked on last.
history.replaceState(null, "", addressOf(given.problem.key).replace("#judge", location.hash));
acceptFiles(openFile);
showScreen();
judgeScreen.restore().then(() => suggestion.receive()).finally(keepInTouch);
