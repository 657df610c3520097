import { DomainError } from "~/platform/errors";
import { fileLimits } from "../../model";
import { overLimit, tooManyColumns, unreadable } from "../refusals";
import { type Row, RowCollector } from "../rows";
import { Archive } from "./archive.server";
import { readContents } from "./contents.server";
import { isQuantity, rowsOf } from "./merged-cells";
import { dateText, numberText, readLooks } from "./numbers.server";
import { readSharedTexts, TextGatherer } from "./texts.server";

/** Each row is filled out to the width of its sheet, however few of its cells are used. */
const MAX_CELLS = 30_000_000;
/** A small file can repeat one long shared text in every cell. */
const MAX_CHARACTERS = 250_000_000;

type Cell = { column: number; type: string | undefined; style: number };
type Tab = { name: string; isHidden: boolean; rows: Row[] };
type Book = {
  archive: Archive;
  textOf: (cell: Cell, stored: string) => string;
  /** What the sheets so far have used of the limits, which hold for the whole workbook. */
  used: { cells: number; characters: number };
};

/** From 0, for a position such as AB12. */
function columnOf(position: string): number {
  let column = 0;
  for (const letter of /[A-Z]+/.exec(position.toUpperCase())?.[0] ?? "") {
    column = column * 26 + letter.charCodeAt(0) - 64;
  }
  if (column === 0) throw new Error("A cell's position names no column.");
  return column - 1;
}

const filledOut = (cells: string[], width: number) =>
  Array.from({ length: width }, (_, at) => cells[at] ?? "");

async function readSheet({ archive, textOf, used }: Book, path: string): Promise<Row[]> {
  const collector = new RowCollector();
  const gatherer = new TextGatherer();
  let [number, width] = [0, 0];
  let cells: string[] = [];
  let cell: Cell = { column: -1, type: undefined, style: 0 };

  function countCharacters(text: string) {
    used.characters += text.length;
    if (used.characters > MAX_CHARACTERS) throw overLimit(MAX_CHARACTERS, "characters");
  }

  function endCell() {
    const stored = gatherer.take();
    const text = stored && textOf(cell, stored);
    // A cell may be there only for its color, far to the right of the table.
    if (text === "") return;
    if (cell.column >= fileLimits.columns) throw tooManyColumns();
    countCharacters(text);
    cells[cell.column] = text;
  }

  function endRow() {
    width = Math.max(width, cells.length);
    if (cells.length > 0) collector.add(number, filledOut(cells, width));
    if (used.cells + width * collector.rows.length > MAX_CELLS) throw overLimit(MAX_CELLS, "cells");
    cells = [];
  }

  /** A cell that is merged down several rows speaks for them all, but only the first stores it. */
  function fillMerged(range: string) {
    const [, letters, first, last] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/i.exec(range) ?? [];
    if (!letters) return;
    const column = columnOf(letters);
    const [top, ...below] = rowsOf(collector.rows, Number(first), Number(last));
    used.cells += below.length;
    if (used.cells > MAX_CELLS) throw overLimit(MAX_CELLS, "cells");
    const text = top?.number === Number(first) && top.cells[column];
    // Hours or a price that were repeated would be counted twice.
    if (!text || isQuantity(text)) return;
    for (const { cells } of below.filter(({ cells }) => !cells[column])) {
      countCharacters(text);
      cells[column] = text;
    }
  }

  await archive.read(path, {
    open(name, { r: position, t: type, s: style = "0", ref: range = "" }) {
      gatherer.open(name);
      // A row or a cell that names no position follows the one before it.
      if (name === "row") {
        number = Math.max(Number(position) || 0, number + 1);
        cell.column = -1;
      } else if (name === "c") {
        const column = position ? columnOf(position) : cell.column + 1;
        cell = { column, type, style: Number(style) };
      } else if (name === "mergeCell") fillMerged(range);
    },
    text: (text) => gatherer.text(text),
    close(name) {
      gatherer.close(name);
      if (name === "c") endCell();
      else if (name === "row") endRow();
    },
  });

  used.cells += width * collector.rows.length;
  for (const row of collector.rows) {
    if (row.cells.length < width) row.cells = filledOut(row.cells, width);
  }
  return collector.rows;
}

async function readSheets(archive: Archive) {
  const { sheets, countsFrom1904, stylesPath, textsPath } = await readContents(archive);
  const looks = stylesPath ? await readLooks(archive, stylesPath) : [];
  const sharedText = textsPath ? await readSharedTexts(archive, textsPath) : null;

  function textOf({ type = "n", style }: Cell, stored: string): string {
    if (type === "s") {
      const text = sharedText?.(Number(stored));
      if (text === undefined) throw new Error("A cell refers to a text that is not there.");
      return text;
    }
    if (type === "b") return String(/^(1|true)$/i.test(stored));
    const look = looks[style] ?? "number";
    if (type === "d") return dateText(stored.slice(0, 40), look);
    const isNumber = type === "n" && stored.trim() !== "" && Number.isFinite(Number(stored));
    return isNumber ? numberText(Number(stored), look, countsFrom1904) : stored;
  }

  const book = { archive, textOf, used: { cells: 0, characters: 0 } };
  const filled = [];
  for (const { name, path, isHidden } of sheets) {
    const rows = await readSheet(book, path);
    if (rows.length > 0) filled.push({ name, isHidden, rows });
  }
  return filled;
}

/** Each sheet that holds anything, with every cell as text and dates in ISO 8601. */
export async function readWorkbook(bytes: Buffer): Promise<Tab[]> {
  try {
    return await readSheets(await Archive.open(bytes));
  } catch (error) {
    if (error instanceof DomainError) throw error;
    throw unreadable("This workbook is damaged or incomplete. Open it, and save it again as xlsx.");
  }
}
