import type { ServerBuild } from "react-router";
import { createServer } from "vite";
import { start } from "./commands/start.server";

const vite = await createServer({ server: { middlewareMode: true }, appType: "custom" });

try {
  await start(
    { jobs: true },
    {
      middleware: vite.middlewares,
      pages: () => vite.ssrLoadModule("virtual:react-router/server-build") as Promise<ServerBuild>,
    },
  );
} finally {
  await vite.close();
}
