import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

// The rules that need types are in .oxlintrc.json: here they take five minutes and over 3 GB.
export default defineConfig(
  globalIgnores(["build", ".react-router", ".cache", "data", "data-demo", "test-results"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-undef": "off",
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["**/*.{server,test}.ts"],
    extends: [reactHooks.configs.flat.recommended],
  },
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
);
