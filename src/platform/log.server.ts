import { DrizzleQueryError } from "drizzle-orm";
import { destination, type Logger, pino } from "pino";
import type { Config } from "./config.server";

// A failed query carries its parameters, and those are people's details: log only the SQL.
function describeError(error: unknown): object {
  if (error instanceof DrizzleQueryError) {
    return { ...describeError(error.cause), query: error.query };
  }
  if (error instanceof Error) return { message: error.message, stack: error.stack };
  return { message: String(error) };
}

/** JSON lines on standard error, which leaves standard output to a command's results. */
export function createLogger(config: Config): Logger {
  return pino(
    { level: config.logLevel, base: null, serializers: { err: describeError } },
    destination({ fd: 2, sync: true }),
  );
}
