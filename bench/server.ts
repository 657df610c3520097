import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The built server on a new database, in a process of its own so that measuring does not slow it. */
export async function startServer() {
  const dataDir = mkdtempSync(join(tmpdir(), "alongside-bench-"));
  const port = await freePort();
  const url = `http://localhost:${port}`;
  // Run from the data folder with no inherited settings, so that no .env can point it at real data.
  const server = spawn(process.execPath, [join(process.cwd(), "bin/alongside.js"), "start"], {
    cwd: dataDir,
    env: { PORT: String(port), DATA_DIR: dataDir, LOG_LEVEL: "error" },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(server, "exit");

  while (!(await fetch(`${url}/healthz`).catch(() => null))?.ok) {
    if (server.exitCode !== null) throw new Error("The server did not start.");
    await setTimeout(250);
  }
  return {
    url,
    stop: async () => {
      server.kill();
      await exited;
      rmSync(dataDir, { recursive: true });
    },
  };
}
