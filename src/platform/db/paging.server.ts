import { count, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { optional, wholeNumber } from "../schemas";
import type { Db } from "./database.server";
import { onlyRow } from "./rows.server";

const COUNT_LIMIT = 10_000;

/** Where a newest-first list left off. The id settles ties, so no row is skipped or repeated. */
export type Position = { at: Date; id: string };

const cursorProblem = "Use the nextCursor of an earlier reply";

export const cursorSchema = z
  .string()
  .regex(/^\d{1,13}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, cursorProblem)
  .transform((cursor): Position => {
    const [ms = "", id = ""] = cursor.split("_");
    return { at: new Date(Number(ms)), id };
  });

export function olderThan(
  position: Position | null | undefined,
  at: AnyPgColumn,
  id: AnyPgColumn,
): SQL | undefined {
  if (!position) return undefined;
  return sql`(${at}, ${id}) < (${position.at.toISOString()}::timestamptz, ${position.id}::uuid)`;
}

/** Give it one row more than a page: that row only shows that there is a next page. */
export function toPage<Row>(rows: Row[], size: number, positionOf: (row: Row) => Position) {
  const items = rows.slice(0, size);
  const last = rows.length > size ? items.at(-1) : undefined;
  const position = last && positionOf(last);
  return { items, nextCursor: position ? `${position.at.getTime()}_${position.id}` : null };
}

/** For a list whose order is worked out afresh each time, so that only a row's place can mark it. */
export const offsetSchema = optional(wholeNumber(0, 1_000_000));

export function pageAt<Row>(rows: Row[], offset: number | null, size: number) {
  const end = (offset ?? 0) + size;
  return { items: rows.slice(offset ?? 0, end), nextCursor: end < rows.length ? end : null };
}

/** Counts a query's rows, stopping at 10,000 so that a huge list is as quick as a small one. */
export async function cappedTotal(db: Db, query: SQLWrapper) {
  const capped = sql`(select 1 from ${query} as matching limit ${COUNT_LIMIT + 1}) as capped`;
  const { total } = onlyRow(await db.select({ total: count() }).from(capped));
  return { total: Math.min(total, COUNT_LIMIT), totalIsCapped: total > COUNT_LIMIT };
}

/** The published shape of a counted list. */
export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({
    items: z.array(item),
    nextCursor: z.string().nullable(),
    total: z.int(),
    totalIsCapped: z.boolean().describe("True when there are more than `total`, which is 10,000"),
  });
}
