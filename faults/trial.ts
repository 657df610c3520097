import type { Environment } from "./support/alongside";
import type { Postgres } from "./support/postgres";

/** Throws if something was lost or unclear. Otherwise it says, in counts, what it did. */
export type Trial = (setting: {
  /** A copy of an agency that has only its owner, on the kind of database under trial. */
  newAgency: () => Promise<Environment>;
  postgres: Postgres;
  isShort: boolean;
}) => Promise<string>;

/** Spreads the rounds' moments evenly over a span, and the same way in every run. */
export const momentOf = (round: number, spanMs: number) => ((round * 0.618) % 1) * spanMs;
