import { type Outcome, outcomes, PREVIEW_ROWS } from "../model";

type Decided = { number: number; outcome: Outcome; reason: string; warnings: string[] };

export type Description = {
  title: string;
  subtitle: string;
  isArchived?: boolean;
  facts: { label: string; value: string; was?: string | null }[];
};

export function countOutcomes(rows: Decided[]): Record<Outcome, number> {
  const counts = { created: 0, updated: 0, skipped: 0, refused: 0 };
  for (const { outcome } of rows) counts[outcome]++;
  return counts;
}

/** The counts of the whole file, and its first rows of each outcome. */
export function previewRows<Row extends Decided>(rows: Row[], describe: (row: Row) => Description) {
  const warned = rows.filter((row) => row.outcome !== "refused" && row.warnings.length > 0);
  const groups = [...outcomes.map((kind) => rows.filter((row) => row.outcome === kind)), warned];
  const listed = new Set(groups.flatMap((group) => group.slice(0, PREVIEW_ROWS)));
  return {
    counts: { ...countOutcomes(rows), warned: warned.length },
    rows: rows
      .filter((row) => listed.has(row))
      .map((row) => {
        const { title, subtitle, isArchived = false, facts } = describe(row);
        return {
          number: row.number,
          outcome: row.outcome,
          reason: row.reason,
          warnings: row.outcome === "refused" ? [] : row.warnings,
          title: title.slice(0, 200),
          subtitle: subtitle.slice(0, 400),
          isArchived,
          facts,
        };
      }),
  };
}
