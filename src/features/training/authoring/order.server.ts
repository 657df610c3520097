import { asc, eq, max, type SQL } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { moved } from "../model";
import type { lessons, trainingModules } from "../tables.server";
import type { Move } from "./schemas";

type Ordered = typeof lessons | typeof trainingModules;

export async function nextPosition(ctx: Ctx, table: Ordered, among?: SQL): Promise<number> {
  const { last } = onlyRow(
    await ctx.db
      .select({ last: max(table.position) })
      .from(table)
      .where(among),
  );
  return (last ?? -1) + 1;
}

export async function moveRow(ctx: Ctx, table: Ordered, { id, direction }: Move, among?: SQL) {
  const rows = await ctx.db
    .select({ id: table.id, position: table.position })
    .from(table)
    .where(among)
    .orderBy(asc(table.position));
  const place = rows.findIndex((row) => row.id === id);
  for (const [position, row] of moved(rows, place, direction).entries()) {
    if (row.position !== position) {
      await ctx.db.update(table).set({ position }).where(eq(table.id, row.id));
    }
  }
}
