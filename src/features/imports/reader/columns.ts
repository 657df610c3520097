import { type Choices, IGNORE, INTO_NOTE } from "../model";
import { subjectOf } from "./form-questions";
import type { Row } from "./rows";

/** The names that a field goes by, best first, as patterns over `plainWords`. */
export type Spellings<Field extends string> = Record<Field, RegExp[]>;

export type Column<Field extends string> = {
  index: number;
  header: string;
  use: Field | typeof IGNORE | typeof INTO_NOTE;
  /** Where several columns fill one field, the lowest rank that has a value counts. */
  rank: number;
  /** Its first few different values. None means that the column is empty. */
  samples: string[];
};

const SAMPLE_COUNT = 3;

/** Lower case without accents or punctuation: "E-Mail_Address:" gives "e mail address". */
export function plainWords(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** Patterns for whole names. A space in one may be left out, as in "FirstName". */
export function spelled(...patterns: string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(`^(?:${pattern.replaceAll(" ", " ?")})$`));
}

export function recognizeHeader<Field extends string>(spellings: Spellings<Field>, header: string) {
  if (header.length > 200) return null;
  // "Revenue (USD)" is tried as it stands, then without its aside, and then as a form's question.
  const bare = header.replace(/\(.*?\)|\[.*?\]/g, "");
  const subject = subjectOf(plainWords(bare.replace(/\?.*/s, "")));
  for (const name of new Set([plainWords(header), plainWords(bare), subject])) {
    if (name === null) continue;
    for (const field of Object.keys(spellings) as Field[]) {
      const rank = spellings[field].findIndex((pattern) => pattern.test(name));
      if (rank >= 0) return { field, rank };
    }
  }
  return null;
}

function samplesOf(rows: Row[], index: number): string[] {
  const samples = new Set<string>();
  for (const { cells } of rows) {
    const cell = cells[index];
    if (cell && samples.add(cell.slice(0, 80)).size === SAMPLE_COUNT) break;
  }
  return [...samples];
}

/** What each column is for: what the owner chose, or else what its name says. */
export function mapColumns<Field extends string>(
  table: { headers: string[]; rows: Row[] },
  spellings: Spellings<Field>,
  chosen: Choices["columns"],
): Column<Field>[] {
  const uses = [...Object.keys(spellings), IGNORE, INTO_NOTE] as Column<Field>["use"][];
  return table.headers.map((header, index) => {
    const known = recognizeHeader(spellings, header);
    const choice = uses.find((use) => use === chosen[index]);
    const isCorrected = choice !== undefined && choice !== known?.field;
    return {
      index,
      header,
      use: choice ?? known?.field ?? IGNORE,
      rank: isCorrected ? -1 : (known?.rank ?? 0),
      samples: samplesOf(table.rows, index),
    };
  });
}

/** Whether the cell only says that there is nothing to say. */
export function isPlaceholder(cell: string): boolean {
  return /^(|[-–—?.]+|n\/a|n\.a\.|#n\/a|none|null|nan|unknown|tbd|0\/0\/00|\\N)$/i.test(cell);
}

export function isFormulaError(cell: string): boolean {
  return /^#(ref!|value!|div\/0!|name\?|num!|null!|error!|spill!|##+)$/i.test(cell);
}

/** A row of sums under the data. */
export function isTotalsRow({ cells }: Row): boolean {
  const label = cells.find(Boolean) ?? "";
  if (!/^(grand |sub ?)?totals?:?$/i.test(label)) return false;
  return cells.every((cell) => cell === label || !/\p{Ll}{2}|@/u.test(cell));
}
