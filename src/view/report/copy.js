// The button beside a board or a command. The document listens, so a button may be added at any time.

import { find } from "../page/dom.js";

const MILLISECONDS_CONFIRMED = 2000;

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches(".copy") && target.parentElement)) return;
  const text = find(target.parentElement, "pre");
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
  } catch {
    // A page served over plain HTTP has no clipboard, so the text is left ready for Ctrl-C.
    getSelection()?.selectAllChildren(text);
    return;
  }
  target.textContent = target.dataset.done ?? "";
  setTimeout(() => (target.textContent = target.dataset.label ?? ""), MILLISECONDS_CONFIRMED);
});
