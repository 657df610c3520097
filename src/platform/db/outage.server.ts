import { DrizzleQueryError } from "drizzle-orm";

export const OUTAGE_MESSAGE = "Our database is not responding. Please try again in a minute.";

// PostgreSQL's classes for a lost connection, a shutdown and a full house, then the network's own.
const outageCodes = /^(08...|57P0[1-3]|53300|E(CONN(REFUSED|RESET)|PIPE|TIMEDOUT|NOTFOUND))$/;
// The driver gives these no code.
const outageMessages = /^Connection terminated|is not queryable$|^timeout exceeded when trying/;

/** Whether the database could not be reached, as opposed to refusing a statement. */
export function isDatabaseOutage(error: unknown): boolean {
  // Better Auth wraps a failed query in an error of its own.
  if (error instanceof Error && error.cause instanceof DrizzleQueryError) {
    return isDatabaseOutage(error.cause);
  }
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  if (!(cause instanceof Error)) return false;
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return outageCodes.test(code) || outageMessages.test(message);
}
