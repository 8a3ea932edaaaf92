import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["web/**/*.{ts,tsx}"] })),
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
