import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["src/**"], languageOptions: { globals: { GAME: "readonly" } } },
  { files: ["worker/**"], languageOptions: { globals: { SITE: "readonly" } } },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];
