import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const untyped = ["**/*.test.{ts,tsx}", "e2e/**", "eslint.config.js", ".dependency-cruiser.js"];

export default defineConfig(
  globalIgnores(["build", ".react-router", ".cache", "data", "data-demo", "test-results"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-undef": "off",
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // React Router redirects by throwing a Response.
      "@typescript-eslint/only-throw-error": [
        "error",
        { allow: [{ from: "lib", name: "Response" }] },
      ],
    },
  },
  { files: ["src/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["src/**/*.server.{ts,tsx}"],
    ignores: ["src/platform/time/clock.server.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
          message: "Time comes from ctx.clock.",
        },
        {
          selector: "CallExpression[callee.property.name='transaction']",
          message: "Use inTransaction, which guards against a query on the outer handle.",
        },
      ],
    },
  },
  { files: untyped, extends: [tseslint.configs.disableTypeChecked] },
);
