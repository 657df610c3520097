import { Readable } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { fileLimits } from "../model";
import { tooManyColumns, unreadable } from "./refusals";
import { type IsKnownHeader, RowCollector } from "./rows";
import { findSeparator } from "./separator";

const CHUNK_BYTES = 256 * 1024;
const ROW_MEGABYTES = 1;

const anyTable: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  // Empty cells do not count toward a row's size, so a row of nothing but commas would have no limit.
  ignore_last_delimiters: fileLimits.columns + 1,
  max_record_size: ROW_MEGABYTES * 1024 * 1024,
};
const strictQuotes: Options = { ...anyTable, trim: true };
/** For a file typed by hand, in which a quote may be just a character. */
const looseQuotes: Options = { ...anyTable, ltrim: true, relax_quotes: true };

const unclosedQuote = (row: number) =>
  unreadable(`Row ${row} opens a quote (") that is never closed. Close or remove it.`);

/** In pieces, so that a file of too many rows is refused before all of them are parsed. */
function* inChunks(bytes: Buffer) {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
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
