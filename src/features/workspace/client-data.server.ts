import { eq } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { handbooks, tasks } from "./tables.server";

/** Both texts are kept, one after the other. */
export async function mergeHandbooks(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const [moving] = await ctx.db.delete(handbooks).where(eq(handbooks.clientId, fromId)).returning();
  if (!moving) return;
  const [kept] = await ctx.db.select().from(handbooks).where(eq(handbooks.clientId, intoId));
  const joined = (part: "goals" | "body") =>
    [...new Set([kept?.[part], moving[part]])].filter(Boolean).join("\n\n");

  const merged = {
    goals: joined("goals"),
    body: joined("body"),
    updatedAt: ctx.clock.now(),
  };
  await ctx.db
    .insert(handbooks)
    .values({ ...moving, ...merged, clientId: intoId })
    .onConflictDoUpdate({ target: handbooks.clientId, set: merged });
}

export const workspaceRules: ClientDataRule[] = [
  followsClient(tasks),
  { ...followsClient(handbooks), merge: mergeHandbooks },
];
