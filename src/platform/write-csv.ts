export const startsLikeFormula = /^'*[=+\-@\t\r]/;

/** With an apostrophe before it, a spreadsheet shows a cell instead of running it. */
function escapeFormula(cell: string): string {
  return startsLikeFormula.test(cell) ? `'${cell}` : cell;
}

/** Without it, Excel reads UTF-8 as Windows-1252. */
export const BYTE_ORDER_MARK = "\ufeff";

export function csvLine(cells: string[]): string {
  const fields = cells
    .map(escapeFormula)
    // Any separator is quoted, so that a spreadsheet set to another cannot split a formula off.
    .map((cell) => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell));
  return `${fields.join(",")}\r\n`;
}

/** A whole file, with its headings as the first row. */
export function csvFile(name: string, rows: string[][]): File {
  return new File([BYTE_ORDER_MARK, ...rows.map(csvLine)], name, {
    type: "text/csv; charset=utf-8",
  });
}
