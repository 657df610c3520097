import { defineConfig } from "vite";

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
      input: { cli: "src/server/cli.server.ts", index: "src/server/index.server.ts" },
    },
  },
});
