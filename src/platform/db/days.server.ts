import { gte, lt, type SQL, sql, type SQLWrapper } from "drizzle-orm";

/** A calendar date, or an expression that gives one. */
export type Day = SQLWrapper | string;
/** Both days count. */
export type Days = { startsOn: Day; endsOn: Day };
/** From the first instant up to, but not including, the second. */
export type Instants = { from: Date; until: Date };

export function fallsIn(day: SQLWrapper, { startsOn, endsOn }: Days): SQL {
  return sql`(${day} between ${startsOn} and ${endsOn})`;
}

export function fallsBetween(instant: SQLWrapper, { from, until }: Instants): SQL {
  return sql`(${gte(instant, from)} and ${lt(instant, until)})`;
}

/** Whether the row's days meet the others. A row with no last day runs on. */
export function overlaps(row: Record<keyof Days, SQLWrapper>, { startsOn, endsOn }: Days): SQL {
  return sql`(${row.startsOn} <= ${endsOn} and (${row.endsOn} is null or ${row.endsOn} >= ${startsOn}))`;
}
