import { fileLimits, type TextSample } from "../model";
import { decodeText } from "./decode-text.server";
import type { Questions } from "./questions";
import { readCsv } from "./read-csv.server";
import { overLimit, tooManyRows, unreadable } from "./refusals";
import { findHeader, HEADER_WITHIN_ROWS, type IsKnownHeader, type Row } from "./rows";
import { readWorkbook } from "./workbook/read-workbook.server";

export type Table = {
  headers: string[];
  rows: Row[];
  /** Null for a workbook, which has no encoding to choose. */
  text: TextSample | null;
};

const cellsOf = (rows: Row[]) => rows.slice(0, HEADER_WITHIN_ROWS).map((row) => row.cells);
const filledCount = (cells: string[]) => cells.filter(Boolean).length;

async function readSheet(bytes: Buffer, isKnown: IsKnownHeader, questions: Questions) {
  const sheets = await readWorkbook(bytes);
  const known = sheets.filter(({ rows }) => rows.length > 1 && findHeader(cellsOf(rows), isKnown));
  const candidates = known.length > 0 ? known : sheets;
  // The owner means a sheet that can be seen, so a hidden one is never taken without asking.
  const isPlain = candidates.length === 1 && !candidates[0]?.isHidden;
  if (isPlain || sheets.length <= 1) return candidates[0]?.rows ?? [];

  const answer = questions.ask({
    id: "sheet",
    text: "This workbook has several sheets. Which one should be imported?",
    options: sheets.map(({ name, isHidden }) => ({
      value: name,
      label: isHidden ? `${name} (hidden)` : name,
    })),
    isRequired: true,
  });
  return (sheets.find(({ name }) => name === answer) ?? candidates[0])?.rows ?? [];
}

async function readRows(bytes: Buffer, isKnown: IsKnownHeader, questions: Questions) {
  const signature = bytes.toString("hex", 0, 4);
  if (signature === "d0cf11e0") {
    throw unreadable(
      "This is an old Excel file (.xls), or one with a password. Save it as xlsx or CSV, without a password.",
    );
  }
  if (signature === "504b0304") {
    return { rows: await readSheet(bytes, isKnown, questions), text: null };
  }
  const { text, sample } = await decodeText(bytes, questions.answers.encoding);
  return { rows: await readCsv(text, isKnown), text: sample };
}

/** -1 for a file that begins with its data. */
function headerIndex(rows: Row[], isKnown: IsKnownHeader): number {
  const top = cellsOf(rows);
  const widest = Math.max(...top.map(filledCount));
  // No header holds an email address, so it stands above the first full row that has one.
  const firstData = top.findIndex(
    (cells) =>
      filledCount(cells) > Math.min(2, widest - 1) &&
      cells.some((cell) => /^[^\s@]+@[^\s@]+$/.test(cell)),
  );
  const known = findHeader(top, isKnown);
  if (known && (known.knownCount > 1 || firstData < 0 || known.index < firstData)) {
    return known.index;
  }
  const firstFull = top.findIndex((cells) => filledCount(cells) > widest / 2);
  return firstData >= 0 && firstData <= firstFull ? -1 : firstFull;
}

/** Finds the table in a CSV, TSV or xlsx file, going by its content and never by its name. */
export async function readTable(
  bytes: Buffer,
  isKnown: IsKnownHeader,
  questions: Questions,
): Promise<Table> {
  if (bytes.length > fileLimits.megabytes * 1024 * 1024) {
    throw overLimit(fileLimits.megabytes, "MB");
  }
  const { rows: found, text } = await readRows(bytes, isKnown, questions);
  const all = found.filter(
    // A table that was copied from a chat comes with its code fence.
    ({ cells }) => !(cells.length === 1 && cells[0]?.startsWith("```")),
  );
  if (all.length === 0) throw unreadable("This file is empty.");

  const index = headerIndex(all, isKnown);
  const names = all[index]?.cells ?? cellsOf(all).sort((a, b) => b.length - a.length)[0] ?? [];
  // Files that were joined end to end repeat their header, and so do names merged over two rows.
  const named = [...names.keys()];
  const known = named.filter((at) => isKnown(names[at] ?? ""));
  const telling = known.length > 1 ? known : named;
  const rows = all
    .slice(index + 1)
    .filter(({ cells }) => index < 0 || telling.some((at) => names[at] !== (cells[at] ?? "")));
  if (rows.length === 0) throw unreadable("This file has column names, but no rows below them.");
  if (rows.length > fileLimits.rows) throw tooManyRows();

  const headers = names.map(
    (name, at) => (index >= 0 && name.replace(/\s+/g, " ").slice(0, 200)) || `Column ${at + 1}`,
  );
  return { headers, rows, text };
}
