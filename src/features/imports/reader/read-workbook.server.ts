import { setImmediate } from "node:timers/promises";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { DomainError } from "~/platform/errors";
import { fileLimits } from "../model";
import { overLimit, tooManyColumns, tooManyRows, unreadable } from "./refusals";
import { HEADER_WITHIN_ROWS, RowCollector } from "./rows";

const UNPACKED_BYTES = fileLimits.unpackedMegabytes * 1024 * 1024;
/** Deflate packs up to a thousand to one, so a piece of this size unpacks to 16 MB at most. */
const PIECE_BYTES = 16 * 1024;
/** The reader fills each sheet out to a rectangle, however few of its cells are used. */
const MAX_CELLS = 30_000_000;

const unpacksTooLarge = () => overLimit(fileLimits.unpackedMegabytes, "MB unpacked");

function checkListing(bytes: Buffer) {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (size > UNPACKED_BYTES) throw unpacksTooLarge();
  if (!names.includes("xl/workbook.xml")) {
    throw unreadable(
      "This is a zip, Numbers or OpenDocument file. Unzip it, or save it as xlsx or CSV.",
    );
  }
}

/** Watches a sheet's XML go by, and refuses it once its filled cells reach past a limit. */
function sheetGauge() {
  let [rows, lastRow, width, rest] = [0, 0, 0, ""];
  return (piece: Uint8Array) => {
    const xml = rest + Buffer.from(piece).toString("latin1");
    const end = Math.max(xml.lastIndexOf("c>") + 2, xml.length - 1000);
    rest = xml.slice(end);
    const filledCells = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*><(?!\/)/g;
    for (const [, letters = "", row] of xml.matchAll(filledCells)) {
      if (Number(row) > lastRow) [rows, lastRow] = [rows + 1, Number(row)];
      width = Math.max(width, columnNumber(letters));
    }
    if (rows > fileLimits.rows + HEADER_WITHIN_ROWS) throw tooManyRows();
    if (width > fileLimits.columns) throw tooManyColumns();
    if (width * lastRow > MAX_CELLS) throw overLimit(MAX_CELLS, "cells");
  };
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

/** Unpacks without keeping anything, because the sizes that a zip declares may be false. */
async function measure(bytes: Buffer) {
  let size = 0;
  const unzip = new Unzip((entry) => {
    const gauge = entry.name.includes("worksheets/") ? sheetGauge() : null;
    entry.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      if (size > UNPACKED_BYTES) throw unpacksTooLarge();
      gauge?.(piece);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    unzip.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
    await setImmediate();
  }
}

function cellText(cell: unknown): string {
  if (typeof cell === "string") return cell;
  if (typeof cell === "boolean") return String(cell);
  if (typeof cell === "number") {
    // A spreadsheet keeps 15 digits. The added zero stops 1.234 from being taken for thousands.
    return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, "$&0");
  }
  if (!(cell instanceof Date) || Number.isNaN(cell.getTime())) return "";
  // A workbook's times have no zone: the reader hands them over as if they were in UTC.
  const toSecond = new Date(Math.round(cell.getTime() / 1000) * 1000);
  return toSecond.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
}

/** Each sheet that holds anything, with every cell as text and dates in ISO 8601. */
export async function readWorkbook(bytes: Buffer) {
  try {
    checkListing(bytes);
    await measure(bytes);
    const sheets = (await readExcelFile(bytes)).map(({ sheet, data }) => {
      const collector = new RowCollector();
      data.forEach((cells, index) => collector.add(index + 1, cells.map(cellText)));
      return { name: sheet, rows: collector.rows };
    });
    return sheets.filter(({ rows }) => rows.length > 0);
  } catch (error) {
    if (error instanceof DomainError) throw error;
    throw unreadable("This workbook is damaged or incomplete. Open it, and save it again as xlsx.");
  }
}
