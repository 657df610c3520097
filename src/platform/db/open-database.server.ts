import type { Logger } from "pino";
import type { Config } from "../config.server";
import type { Database } from "./database.server";
export async function openDatabase(config: Config, log: Logger): Promise<Database> {
  if (config.databaseUrl) {
    const { openPostgres } = await import("./postgres.server");
    return openPostgres(config.databaseUrl, log);
  }
  const { openEmbedded } = await import("./embedded.server");
  return openEmbedded(config.dataDir, log);
}
