import { paragraphs, toLine } from "~/platform/schemas";
import { type Column, isFormulaError, isPlaceholder, plainWords } from "./columns";
import type { Questions } from "./questions";
import { quoted } from "./refusals";
import type { Row } from "./rows";

const REMEMBERED_VALUES = 5000;
const WORD_QUESTIONS = 12;

const anyLength = paragraphs(Infinity);
export const toParagraphs = (cell: string) => anyLength.parse(cell);

/** Columns such as a stage or a date repeat a few values many times. */
export function memoized<Value>(read: (cell: string) => Value) {
  const seen = new Map<string, Value>();
  return (cell: string): Value => {
    if (seen.has(cell)) return seen.get(cell) as Value;
    const value = read(cell);
    if (seen.size < REMEMBERED_VALUES) seen.set(cell, value);
    return value;
  };
}

type WordColumn<Value extends string> = {
  rows: Row[];
  column: { index: number };
  questions: Questions;
  read: (cell: string) => Value | null;
  labels: Record<Value, string>;
  /** Completes "Which … is". */
  what: string;
};

/** Reads a column of fixed choices, and asks the admin what any unrecognized value means. */
export function wordReader<Value extends string>(setting: WordColumn<Value>) {
  const { rows, column, questions, read, labels, what } = setting;
  const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
  const answers = new Map<string, Value | null>();
  for (const cell of new Set(rows.map(({ cells }) => cells[column.index] ?? ""))) {
    const words = plainWords(cell.slice(0, 100));
    if (!words || isPlaceholder(cell) || answers.has(words) || read(cell)) continue;
    const id = `${what}-${column.index + 1}-${words.replaceAll(" ", "-")}`;
    const text = `Which ${what} is ${quoted(cell)}?`;
    answers.set(words, questions.ask({ id, text, options, isRequired: false }) as Value | null);
    if (answers.size === WORD_QUESTIONS) break;
  }
  return (cell: string) => read(cell) ?? answers.get(plainWords(cell.slice(0, 100))) ?? null;
}

/** Makes one reader for each column that fills the field, as each may be written its own way. */
export function readersOf<Field extends string, Value>(
  columns: Column<Field>[],
  field: Field,
  make: (column: Column<Field>) => (cell: string) => Value,
) {
  const own = columns.filter((column) => column.use === field);
  const readers = new Map(own.map((column) => [column, memoized(make(column))]));
  return (cell: string, column: Column<Field>) => readers.get(column)?.(cell) ?? null;
}

type Layout<Field extends string> = {
  columns: Column<Field>[];
  byUse: Map<Column<Field>["use"], Column<Field>[]>;
  isLiteral: boolean;
};

/** Takes the values out of one row, and notes whatever is wrong with them. */
export class RowReader<Field extends string> {
  readonly warnings: string[] = [];
  /** Values that have no place of their own, as lines for a note. */
  readonly kept: string[] = [];
  refusal: string | null = null;

  /** With `isLiteral`, a cell such as "n/a" is a value like any other. */
  static over<Field extends string>(columns: Column<Field>[], { isLiteral = false }) {
    const byUse: Layout<Field>["byUse"] = new Map();
    for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
      byUse.set(column.use, [...(byUse.get(column.use) ?? []), column]);
    }
    return (row: Row) => new RowReader(row, { columns, byUse, isLiteral });
  }

  private constructor(
    private readonly row: Row,
    private readonly layout: Layout<Field>,
  ) {
    const width = layout.columns.length;
    if (row.cells.some((cell, index) => cell && index >= width)) {
      this.refuse(
        `This row has more cells than the ${width} column names. Put quotes around any cell that contains the separator.`,
      );
    }
  }

  refuse(reason: string): void {
    this.refusal ??= reason;
  }

  keep(label: string, cell: string): void {
    this.kept.push(toParagraphs(`${label}: ${cell}`));
  }

  setAside(column: Column<Field>, cell: string, problem: string): void {
    this.warn(`${column.header}: ${quoted(cell)} ${problem}, so it goes into the notes.`);
    this.keep(column.header, cell);
  }

  warn(warning: string): void {
    if (!this.warnings.includes(warning)) this.warnings.push(warning);
  }

  /** The filled cells for a field, best first. `label` is what a Label column says of the cell. */
  cells(use: Column<Field>["use"], isBlank = isPlaceholder) {
    const { byUse, columns, isLiteral } = this.layout;
    const filled = [];
    for (const column of byUse.get(use) ?? []) {
      const cell = this.row.cells[column.index];
      if (!cell || (!isLiteral && isBlank(cell))) continue;
      if (!isLiteral && isFormulaError(cell)) {
        this.warn(`${column.header} contains the spreadsheet error ${cell} and is left out.`);
        continue;
      }
      if (/\ufffd|[ÃÂ][\x80-\xbf]|â€/.test(cell)) {
        this.warn(
          `${column.header}: ${quoted(cell)} has garbled letters. Try another encoding, or correct them in the file.`,
        );
      }
      const isLabelled = / - (label|type)$/i.test(columns[column.index - 1]?.header ?? "");
      const label = isLabelled ? (this.row.cells[column.index - 1] ?? "") : "";
      filled.push({ column, cell, label });
    }
    return filled;
  }

  private limited(
    found: { column: Column<Field>; cell: string } | undefined,
    max: number,
    clean: (cell: string) => string,
  ) {
    const text = found && clean(found.cell);
    if (text && text.length > max) {
      this.refuse(
        `${found.column.header} is over the limit of ${max.toLocaleString("en-US")} characters.`,
      );
    }
    return text === "" ? undefined : text;
  }

  line(field: Field, max: number) {
    return this.limited(this.cells(field)[0], max, toLine);
  }

  text(field: Field, max: number) {
    return this.limited(this.cells(field)[0], max, toParagraphs);
  }

  /** As `line`, but Nan and Null are people's names. */
  name(field: Field, max: number) {
    const isBlank = (cell: string) => isPlaceholder(cell) && !/^(Nan|Null)$/.test(cell);
    return this.limited(this.cells(field, isBlank)[0], max, toLine);
  }

  /** The first cell that can be read. `problem` says what is wrong with one that cannot. */
  value<Value>(
    field: Field,
    read: (cell: string, column: Column<Field>) => Value | null,
    problem: string,
  ) {
    for (const { column, cell } of this.cells(field)) {
      const value = read(cell, column);
      if (value !== null) return value;
      this.setAside(column, cell, problem);
    }
    return undefined;
  }

  /** As `value`, where doing without it would be a guess: a cell that cannot be read refuses the row. */
  exact<Value>(
    field: Field,
    read: (cell: string, column: Column<Field>) => Value | null,
    problem: string,
  ) {
    for (const column of this.layout.byUse.get(field) ?? []) {
      const cell = this.row.cells[column.index] ?? "";
      const value = cell === "" ? null : read(cell, column);
      if (value !== null) return value;
      if (isPlaceholder(cell) && !cell.startsWith("#")) continue;
      this.refuse(`${column.header}: ${quoted(cell)} ${problem}.`);
      break;
    }
    return undefined;
  }
}
