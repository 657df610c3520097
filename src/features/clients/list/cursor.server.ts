import { asc, desc, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import { z } from "zod";
import { badInput } from "~/platform/errors";

const readers = {
  id: z.guid(),
  place: z.string().regex(/^\d$/),
  text: z.string().regex(/^[^\0]*$/),
  instant: z.iso
    .datetime({ offset: true })
    .transform((text) => new Date(text).toISOString())
    .refine((text) => /^(?!0000)\d{4}-/.test(text)),
};

export type SortKey = { value: SQLWrapper; kind: keyof typeof readers };

/** Every key runs the same way and the id comes last, so that one comparison finds the next page. */
export type Ordering = { keys: SortKey[]; isDescending: boolean };

const listOf = (parts: SQLWrapper[]) => sql.join(parts, sql`, `);

export function orderByOf({ keys, isDescending }: Ordering): SQL[] {
  return keys.map(({ value }) => (isDescending ? desc(value) : asc(value)));
}

/** A row's place in the order, to select beside it. */
export function positionIn({ keys }: Ordering) {
  return sql<string>`json_build_array(${listOf(keys.map(({ value }) => sql`to_json(${value}) #>> '{}'`))})::text`;
}

export const toCursor = (position: string) => Buffer.from(position).toString("base64url");

/** The rows that follow the cursor's, even if that client has since changed or gone. */
export function after(cursor: string, { keys, isDescending }: Ordering): SQL {
  let position: string[];
  try {
    const sent = z
      .array(z.string())
      .length(keys.length)
      .parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
    position = keys.map(({ kind }, place) => readers[kind].parse(sent[place]));
  } catch {
    throw badInput({ cursor: "Use the nextCursor of an earlier reply" });
  }
  const row = listOf(keys.map(({ value }) => value));
  return sql`(${row}) ${isDescending ? sql`<` : sql`>`} ${position}`;
}
