import { DrizzleQueryError } from "drizzle-orm";

export const OUTAGE_MESSAGE = "Our database is not responding. Please try again in a minute.";

// PostgreSQL's classes for a lost connection, a shutdown, a full house, and a statement or a lock that
// its operator's limits cut short. Then the network's own.
const outageCodes =
  /^(08...|57P0[1-3]|53300|57014|55P03|E(CONN(REFUSED|RESET)|PIPE|TIMEDOUT|NOTFOUND))$/;
// The driver gives these no code.
const outageMessages = /^Connection terminated|is not queryable$|^timeout exceeded when trying/;

/** The driver's own error. Drizzle wraps it, and Better Auth wraps Drizzle's in turn. */
export function driverError(error: unknown): NodeJS.ErrnoException | undefined {
  if (!(error instanceof Error)) return undefined;
  const isWrapper = error instanceof DrizzleQueryError || error.cause instanceof DrizzleQueryError;
  return isWrapper ? driverError(error.cause) : error;
}

/** Whether the database could not be reached or did not answer in time, as opposed to refusing a statement. */
export function isDatabaseOutage(error: unknown): boolean {
  const { code = "", message = "" } = driverError(error) ?? {};
  return outageCodes.test(code) || outageMessages.test(message);
}
