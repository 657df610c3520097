import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig } from "vite";

const RUNS_APART = /\.(thread|process)\.server\.ts$/;
const threads = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => RUNS_APART.test(path))
  .map((path): [string, string] => [
    `threads/${basename(path).replace(RUNS_APART, "")}`,
    join("src", path),
  ]);

// The command and the HTTP server. Pages are built apart, by vite.config.ts, and loaded at start.
export default defineConfig({
  resolve: { tsconfigPaths: true },
  publicDir: false,
  // The package also holds a command line and a bundler, so only the components that we use ship.
  ssr: { noExternal: ["react-email"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "build/cli",
    rolldownOptions: {
      input: {
        cli: "src/server/cli.server.ts",
        index: "src/server/index.server.ts",
        ...Object.fromEntries(threads),
      },
    },
  },
});
