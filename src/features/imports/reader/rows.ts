import { startsLikeFormula } from "~/platform/write-csv";
import { fileLimits } from "../model";
import { tooManyRows } from "./refusals";

/** `number` is the one that a spreadsheet shows beside the row. */
export type Row = { number: number; cells: string[] };

export type IsKnownHeader = (header: string) => boolean;

export const HEADER_WITHIN_ROWS = 50;

/** The row near the top with the most known column names. Null when none has any. */
export function findHeader(rows: string[][], isKnown: IsKnownHeader) {
  const counts = rows.slice(0, HEADER_WITHIN_ROWS).map((cells) => cells.filter(isKnown).length);
  const knownCount = Math.max(0, ...counts);
  return knownCount > 0 ? { index: counts.indexOf(knownCount), knownCount } : null;
}

// eslint-disable-next-line no-control-regex -- a terminal's colour codes begin with Escape
const invisible = /[\0\u200b\ufeff]|\x1b\[[\d;]*m/g;

function cleanCell(raw: string): string {
  const cell = raw.trim();
  if (cell.startsWith("'") && startsLikeFormula.test(cell)) return cell.slice(1).normalize();
  // Some exports write ="0123" to keep a number's zeros.
  if (cell.startsWith('="')) return cell.replace(/^="([^"]*)"$/, "$1");
  return /^[ -~]*$/.test(cell) ? cell : cell.replace(invisible, "").normalize().trim();
}

/** Keeps the rows that hold anything, and stops as soon as there are too many. */
export class RowCollector {
  readonly rows: Row[] = [];

  add(number: number, raw: string[]): void {
    const cells = raw.map(cleanCell);
    if (cells.every((cell) => cell === "")) return;
    if (this.rows.length >= fileLimits.rows + HEADER_WITHIN_ROWS) throw tooManyRows();
    this.rows.push({ number, cells });
  }
}
