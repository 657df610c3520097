import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { exportClients } from "~/features/imports/index.server";
import { withDatabase } from "./lifetime.server";

export function exportCommand(path: string | undefined): Promise<void> {
  return withDatabase("use Export on the CRM page instead", async (ctx) => {
    const pieces = await exportClients(ctx, { archived: "include", sort: "oldest" });
    const destination = path ? createWriteStream(path, { mode: 0o600 }) : process.stdout;
    await pipeline(pieces, destination).catch((error: unknown) => {
      const { code, syscall } = error as NodeJS.ErrnoException;
      // Whoever reads standard output may stop early, as `head` does.
      if (code === "EPIPE") return;
      throw path && syscall ? new Error(`Could not write ${path} (${String(code)}).`) : error;
    });
    if (path) console.log(`Saved every client to ${path}.`);
  });
}
