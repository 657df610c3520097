import { eq, sql } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { dailyReports, periodNotes, periodReports, unreadReports } from "./tables.server";

/** A period that was sent to either record is not sent again. */
async function mergeSendings(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const isMoving = eq(periodReports.clientId, fromId);
  const moving = await ctx.db.delete(periodReports).where(isMoving).returning();
  if (moving.length === 0) return;
  await ctx.db
    .insert(periodReports)
    .values(moving.map((row) => ({ ...row, clientId: intoId })))
    .onConflictDoNothing();
}

/** Where an assistant wrote to both records about one period, both texts are kept. */
async function mergeNotes(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const { clientId, startsOn, assistantId, text } = periodNotes;
  const moving = await ctx.db.delete(periodNotes).where(eq(clientId, fromId)).returning();
  if (moving.length === 0) return;
  await ctx.db
    .insert(periodNotes)
    .values(moving.map((row) => ({ ...row, clientId: intoId })))
    .onConflictDoUpdate({
      target: [clientId, startsOn, assistantId],
      set: {
        text: sql`concat_ws(${"\n\n"}::text, nullif(${text}, ''), nullif(excluded.text, ''))`,
      },
    });
}

export const reportsRules: ClientDataRule[] = [
  followsClient(unreadReports),
  followsClient(dailyReports),
  { ...followsClient(periodReports), merge: mergeSendings },
  { ...followsClient(periodNotes), merge: mergeNotes },
];
