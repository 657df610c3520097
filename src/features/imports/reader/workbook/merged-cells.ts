import type { Row } from "../rows";

const date = /^\d{1,4}([-/.])\d\d?\1\d{1,4}(T00:00:00)?$/;
const units =
  /(?<!\p{L})(h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?|[ap]\.?m|t|k|usd|per|an?|mo|month|wk|week)(?!\p{L})/giu;

/** Whether the cell is an amount, a duration or a time of day, and not a name, a date or a note. */
export function isQuantity(cell: string): boolean {
  if (cell.length > 60 || !/\d/.test(cell) || date.test(cell)) return false;
  return !/\p{L}/u.test(cell.replace(units, ""));
}

/** Searched by halves, since a long sheet may have a merged cell in every other row. */
function countBefore(rows: Row[], number: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle]?.number ?? number) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The rows with these numbers and those between them. */
export const rowsOf = (rows: Row[], first: number, last: number) =>
  rows.slice(countBefore(rows, first), countBefore(rows, last + 1));
