export const startsLikeFormula = /^'*[=+\-@\t\r]/;

/** With an apostrophe before it, a spreadsheet shows a cell instead of running it. */
function escapeFormula(cell: string): string {
  return startsLikeFormula.test(cell) ? `'${cell}` : cell;
}

/** Without it, Excel reads UTF-8 as Windows-1252. */
export const BYTE_ORDER_MARK = "\ufeff";

export const CSV_TYPE = "text/csv; charset=utf-8";

/** A number is written as it is, so that a negative one still adds up. */
type Cell = string | number;

export function csvLine(cells: Cell[]): string {
  const fields = cells
    .map((cell) => (typeof cell === "number" ? String(cell) : escapeFormula(cell)))
    // Any separator is quoted, so that a spreadsheet set to another cannot split a formula off.
    .map((cell) => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell));
  return `${fields.join(",")}\r\n`;
}

/** A whole file, with its headings as the first row. */
export function csvFile(name: string, rows: Cell[][]): File {
  return new File([BYTE_ORDER_MARK + rows.map(csvLine).join("")], name, {
    type: CSV_TYPE,
  });
}
