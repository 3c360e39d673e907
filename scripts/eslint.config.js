// Lint rules for the scripts and the browser tests. Only the scripts get the type-aware rules.

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/node_modules", "**/test-results"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ["scripts/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
