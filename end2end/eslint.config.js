// Run from the project's root, so that it covers the scripts that ship as well as the tests.
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["target", "dist", "**/test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // Playwright reads a fixture's needs from its first parameter, which must be a pattern.
  { rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] } },
);
