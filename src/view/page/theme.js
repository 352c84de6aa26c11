// The page follows the system's theme until the button overrides it, as a projector may need.

import { find, recall, remember } from "./dom.js";

const THEME_KEY = "castle-theme";

/** @param {string | null} theme */
function overrideTheme(theme) {
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}

overrideTheme(recall("localStorage", THEME_KEY));
find(document, "#theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
  const theme = next === system ? null : next;
  overrideTheme(theme);
  remember("localStorage", THEME_KEY, theme);
});
