import type { Outcome } from "../model";
import type { Row } from "../reader/rows";
import type { Description } from "../runs/planning.server";

export type PlannedRow<Values = object> = Row & {
  /** As the file gives them. Null where the row could not be read. */
  values: Values | null;
  outcome: Outcome;
  reason: string;
  warnings: string[];
  /** What the writer is given. */
  work?: unknown;
  describe: () => Description;
};

export type ReadRow<Values> = PlannedRow<Values> & { values: Values };

export function settle(row: PlannedRow, outcome: Outcome, reason: string): void {
  row.outcome = outcome;
  row.reason = reason;
}

/** The facts that have a value, for the preview. */
export function factsOf(facts: Record<string, string | false | null | undefined>) {
  return Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}
