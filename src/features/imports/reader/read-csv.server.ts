import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { fileLimits } from "../model";
import { tooManyColumns, unreadable } from "./refusals";
import { findHeader, HEADER_WITHIN_ROWS, type IsKnownHeader, RowCollector } from "./rows";

const CHUNK_BYTES = 256 * 1024;
const ROW_MEGABYTES = 1;
const separators = [",", ";", "\t", "|"];

const anyTable: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  max_record_size: ROW_MEGABYTES * 1024 * 1024,
};
const strictQuotes: Options = { ...anyTable, trim: true };
/** For a file typed by hand, in which a quote may be just a character. */
const looseQuotes: Options = { ...anyTable, ltrim: true, relax_quotes: true };

/** The separator that shows the most known column names, or else the most columns. */
function findSeparator(text: string, isKnown: IsKnownHeader): string {
  const start = text.slice(0, CHUNK_BYTES).replace(/^\s+/, "");
  const tries = separators.map((delimiter) => {
    const options = { delimiter, to: HEADER_WITHIN_ROWS, skip_records_with_error: true };
    const rows = parseAtOnce(start, { ...looseQuotes, ...options, skip_empty_lines: true });
    const widths = rows.map((cells) => cells.length).sort((a, b) => a - b);
    const known = findHeader(rows, isKnown)?.knownCount ?? 0;
    return { delimiter, known, width: widths[widths.length >> 1] ?? 0 };
  });
  return tries.sort((a, b) => b.known - a.known || b.width - a.width)[0]?.delimiter ?? ",";
}

const unclosedQuote = (row: number) =>
  unreadable(`Row ${row} opens a quote (") that is never closed. Close or remove it.`);

async function* inChunks(bytes: Buffer) {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}

async function parseRows(bytes: Buffer, options: Options) {
  const collector = new RowCollector();
  const parser = Readable.from(inChunks(bytes)).pipe(parse(options));
  let number = 0;
  try {
    for await (const cells of parser as AsyncIterable<string[]>) {
      number++;
      if (cells.length > fileLimits.columns) throw tooManyColumns();
      // Read loosely, an unclosed quote would swallow the rows up to the next one.
      if (options.relax_quotes && cells.some((cell) => /^"[^"]*[\r\n]/.test(cell))) {
        throw unclosedQuote(number);
      }
      collector.add(number, cells);
    }
    return collector.rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = parser.info.records + 1;
    if (error.code === "CSV_QUOTE_NOT_CLOSED") throw unclosedQuote(row);
    if (error.code !== "CSV_MAX_RECORD_SIZE") throw error;
    throw unreadable(
      `Row ${row} is over the limit of ${ROW_MEGABYTES} MB. Check it for a quote (") that is never closed.`,
    );
  }
}

export async function readCsv(wholeText: string, isKnown: IsKnownHeader) {
  const text = wholeText.replace(/^\ufeff+/, "");
  if (/^\s*(<[?!a-z]|BEGIN:VCARD|%PDF|\{\\rtf|\[?\s*\{\s*")/i.test(text.slice(0, 200))) {
    throw unreadable("This is not a CSV, TSV or xlsx file. Export or save it as one of those.");
  }
  // Excel hides a first line that names the separator, so row numbers begin after it.
  const [hint = "", declared] = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i.exec(text) ?? [];
  const table = text.slice(hint.length);
  const delimiter = declared ?? findSeparator(table, isKnown);

  const bytes = Buffer.from(table);
  return parseRows(bytes, { ...strictQuotes, delimiter }).catch((error: unknown) => {
    if (!(error instanceof CsvError)) throw error;
    return parseRows(bytes, { ...looseQuotes, delimiter });
  });
}
