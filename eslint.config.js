import js from "@eslint/js";
import i18next from "eslint-plugin-i18next";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { importDirection } from "./scripts/lint/import-direction.js";

const source = ["*/src/**/*.{ts,tsx}"];
const tests = ["**/*.test.{ts,tsx}", "**/testing/**"];

export default defineConfig(
  globalIgnores(["**/dist/", "coverage/", "**/test-results/", "maid-data/"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
      // Escape sequences and telnet bytes are this product's daily input.
      "no-control-regex": "off",
      "@typescript-eslint/no-dynamic-delete": "off",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "JSXAttribute[name.name='dangerouslySetInnerHTML'], Property[key.name='dangerouslySetInnerHTML']",
          message: "Only SafeHTML may set HTML.",
        },
        {
          selector: "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]",
          message: "Only SafeHTML may set HTML.",
        },
      ],
    },
  },
  {
    files: ["shared_frontend/src/safe-html/safe-html.tsx"],
    rules: { "no-restricted-syntax": "off" },
  },
  {
    files: source,
    ignores: tests,
    plugins: { maid: { rules: { "import-direction": importDirection } } },
    rules: {
      "maid/import-direction": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  {
    files: ["*_frontend/src/**/*.{ts,tsx}"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["*_frontend/src/**/*.tsx"],
    ignores: tests,
    extends: [jsxA11y.flatConfigs.recommended, i18next.configs["flat/recommended"]],
    rules: {
      // A region that scrolls must take focus, or a keyboard cannot scroll it.
      "jsx-a11y/no-noninteractive-tabindex": [
        "error",
        { roles: ["tabpanel", "region", "log", "group", "document", "list"] },
      ],
    },
  },
  { files: [...tests, "e2e/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
