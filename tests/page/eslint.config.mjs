import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The page's scripts are joined into one, so they share their names.
  { files: ["assets/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/page/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
