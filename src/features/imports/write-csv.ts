import { escapeFormula } from "./reader/rows";

/** Without it, Excel reads UTF-8 as Windows-1252. */
export const BYTE_ORDER_MARK = "\ufeff";

export function csvLine(cells: string[]): string {
  const fields = cells
    .map(escapeFormula)
    // Any separator is quoted, so that a spreadsheet set to another cannot split a formula off.
    .map((cell) => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell));
  return `${fields.join(",")}\r\n`;
}
