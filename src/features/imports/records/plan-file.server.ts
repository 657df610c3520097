import { type Choices, IGNORE, INTO_NOTE } from "../model";
import { isTotalsRow, mapColumns, recognizeHeader, type Spellings } from "../reader/columns";
import { Questions } from "../reader/questions";
import { readTable } from "../reader/read-table.server";
import { quoted } from "../reader/refusals";
import { RowReader } from "../reader/row-reader";
import type { Row } from "../reader/rows";
import { countOutcomes } from "../runs/planning.server";
import type { Books } from "./books.server";
import { Names } from "./names.server";
import type { PlannedRow, ReadRow } from "./planned-row";
import type { Sheet } from "./values";

/** The file's totals, for the admin to check against the old records, and any warnings. */
export type Remarks = { total?: string; notices?: string[] };

export type Planning<Field extends string> = Sheet<Field> & { books: Books; names: Names };

/** One kind of file: what its columns are called, how a row is read, and what becomes of it. */
export type FileKind<Field extends string, Values extends object> = {
  fieldLabels: Record<Field, string>;
  spellings: Spellings<Field>;
  /** What no file can do without, each with the fields that would give it. */
  needs: Record<string, Field[]>;
  keepsNotes?: true;
  /** Looks over whole columns, asks what they leave open, and gives back the reader of one row. */
  reader(planning: Planning<Field>): (row: RowReader<Field>) => Values;
  /** Who the row is about, as it is typed. */
  titleOf(values: Values): string;
  /** Settles the rows that could be read, and gives back what should be said of the whole file. */
  decide(rows: ReadRow<Values>[], planning: Planning<Field>): Promise<Remarks>;
};

/** In a file whose rows are nearly all as wide as its header, another width means cells have shifted. */
function shiftOf({ rows, columns }: Sheet<string>) {
  const width = columns.length;
  const isEven = rows.filter(({ cells }) => cells.length === width).length > rows.length / 2;
  return ({ cells }: Row) =>
    isEven && cells.length !== width
      ? `This row has ${cells.length} cells, but the other rows have ${width}. Give it one cell for each column, with quotes around any that contains the separator.`
      : null;
}

function doubledColumns<Field extends string>({ columns }: Sheet<Field>): string[] {
  const used = columns.filter(
    ({ use, samples }) => use !== IGNORE && use !== INTO_NOTE && samples.length > 0,
  );
  return used.flatMap((column) => {
    const first = used.find(({ use, rank }) => use === column.use && rank === column.rank);
    if (!first || first === column) return [];
    return `Columns ${first.index + 1} and ${column.index + 1} (${quoted(column.header)}) are the same field. The second is used only where the first is blank.`;
  });
}

/** Works out what a file would do, and changes nothing. */
export async function planFile<Field extends string, Values extends object>(
  kind: FileKind<Field, Values>,
  bytes: Buffer,
  choices: Choices,
  books: Books,
) {
  const questions = new Questions(choices.answers);
  const isKnown = (header: string) => recognizeHeader(kind.spellings, header) !== null;
  const table = await readTable(bytes, isKnown, questions);
  const columns = mapColumns(table, kind.spellings, choices.columns);
  if (!kind.keepsNotes) for (const one of columns) if (one.use === INTO_NOTE) one.use = IGNORE;

  const names = new Names(books, questions);
  const planning = { rows: table.rows, columns, questions, books, names };
  const lacking = Object.entries(kind.needs)
    .filter(([, fields]) => !columns.some(({ use }) => fields.some((field) => field === use)))
    .map(([what]) => what);
  const read = kind.reader(planning);
  const isReady = lacking.length === 0 && !questions.isWaiting;

  const readerOf = RowReader.over(columns, {});
  const findShift = shiftOf(planning);
  const rows = (isReady ? table.rows : []).map((source): PlannedRow<Values> => {
    const reader = readerOf(source);
    const shift = findShift(source);
    if (shift) reader.refuse(shift);
    const values = read(reader);
    const isTotals = isTotalsRow(source);
    return {
      number: source.number,
      cells: source.cells,
      values: isTotals || reader.refusal ? null : values,
      outcome: isTotals ? "skipped" : reader.refusal ? "refused" : "created",
      reason: isTotals ? "A row of totals." : (reader.refusal ?? "New."),
      warnings: isTotals ? ["This looks like a totals row and will be skipped."] : reader.warnings,
      describe: () => ({ title: kind.titleOf(values), subtitle: "", facts: [] }),
    };
  });

  const readable = rows.filter((row): row is ReadRow<Values> => row.values !== null);
  const { total = null, notices = [] } =
    readable.length > 0 ? await kind.decide(readable, planning) : {};
  return {
    columns,
    text: table.text,
    questions: questions.asked,
    notices: [...doubledColumns(planning), ...notices],
    total,
    lacking,
    isReady,
    rows: rows as PlannedRow[],
    counts: countOutcomes(rows),
    matches: names.answered,
  };
}

export type RecordPlan = Awaited<ReturnType<typeof planFile>>;
