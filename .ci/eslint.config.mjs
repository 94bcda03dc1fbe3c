import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Short lines, and a statement for each step.
    rules: {
      "max-len": ["error", { code: 120 }],
      "max-statements-per-line": "error",
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-expressions": "error",
      "no-restricted-syntax": ["error", {
        selector: "IfStatement > .test:matches(AssignmentExpression, UpdateExpression), " +
          "IfStatement > .test :matches(AssignmentExpression, UpdateExpression)",
        message: "Change the value in a statement of its own, before the if.",
      }],
    },
  },
  { files: ["theme/scripts/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
