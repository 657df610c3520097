import { DrizzleQueryError } from "drizzle-orm";
import { destination, type DestinationStream, type Logger, pino } from "pino";
import type { Config } from "./config.server";

const LONGEST_MESSAGE = 1000;

/** A message may repeat what it was given: an address, a key or a token. */
function scrub(message: unknown): string {
  return String(message)
    .slice(0, LONGEST_MESSAGE)
    .replace(/\b([a-z]+:\/\/)\S+/gi, "$1*")
    .replace(/[^\s<>"'(]+@[^\s<>"')]+/g, "*@*")
    .replace(/\b(?:[sr]k|whsec)_\S+|(?=[\w-]*[A-Z\d])[\w-]{32,}/g, "*");
}

function describeError(error: unknown): object {
  // A failed query carries its parameters, and those are people's details: log only the SQL.
  if (error instanceof DrizzleQueryError) {
    return { ...describeError(error.cause), query: error.query };
  }
  if (!(error instanceof Error)) return { message: scrub(error) };

  const { code } = error as { code?: unknown };
  // PostgreSQL's class 22 is for a value that it cannot take, which it quotes. So does JSON.parse.
  const quotesValue = /^22...$/.test(String(code)) || error instanceof SyntaxError;
  const message = quotesValue ? error.message.replace(/".*"/s, '"*"') : error.message;
  return {
    type: error.name,
    code: typeof code === "string" ? code : undefined,
    message: scrub(message),
    stack: error.stack
      ?.replace(error.message, "")
      .match(/^ +at .*$/gm)
      ?.join("\n"),
  };
}

/** JSON lines on standard error, which leaves standard output to a command's results. */
export function createLogger(
  config: Config,
  output: DestinationStream = destination({ fd: 2, sync: true }),
): Logger {
  const serializers = { err: describeError, msg: scrub, reason: scrub };
  return pino({ level: config.logLevel, base: null, serializers }, output);
}
