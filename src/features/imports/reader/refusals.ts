import { DomainError } from "~/platform/errors";
import { fileLimits } from "../model";

export const unreadable = (message: string) => new DomainError("BAD_REQUEST", message);

export function overLimit(limit: number, unit: string): DomainError {
  return new DomainError(
    "PAYLOAD_TOO_LARGE",
    `This file is over the limit of ${limit.toLocaleString("en-US")} ${unit}. Split it, and import each part.`,
  );
}

export const tooManyRows = () => overLimit(fileLimits.rows, "rows");
export const tooManyColumns = () => overLimit(fileLimits.columns, "columns");

/** A cell's text, short enough to quote in a message. */
export function quoted(text: string): string {
  const letters = Array.from(text.slice(0, 200).replace(/\s+/g, " "));
  return `“${letters.slice(0, 60).join("")}${letters.length > 60 ? "…" : ""}”`;
}

export const MAX_CELL_CHARACTERS = 1_000_000;

export function cellTooLong(): DomainError {
  const limit = MAX_CELL_CHARACTERS.toLocaleString("en-US");
  return unreadable(`A cell is over the limit of ${limit} characters. Shorten it, and try again.`);
}
