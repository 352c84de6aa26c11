// Run from the repository's root, as `npm run lint` does: these paths are relative to it.

import js from "@eslint/js";
import globals from "globals";

export default [
  // Learners' programs are faulty on purpose.
  { ignores: ["**/target/", "tests/programs/", "tests/saved-forms/", "tests/unruly/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["src/view/**"], languageOptions: { globals: globals.node } },
  // The tests hand functions to the browser.
  { files: ["src/view/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
];
