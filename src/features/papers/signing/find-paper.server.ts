import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import type { Signer } from "../model";
import { belongsTo } from "../scopes.server";
import { lockPerson, type Person } from "../signers.server";
import { papers } from "../tables.server";

export type Paper = typeof papers.$inferSelect;

/** With a signer, anyone else's paper is not found. */
export async function getPaper(ctx: Ctx, id: string, signer?: Signer): Promise<Paper> {
  const isWanted = and(eq(papers.id, id), signer && belongsTo(papers, signer));
  return foundRow(await ctx.db.select().from(papers).where(isWanted), "Paper not found");
}

/** The paper as it is once its signer's lock is held. */
export async function lockPaper(
  ctx: Ctx,
  id: string,
  signer?: Signer,
): Promise<{ paper: Paper; person: Person }> {
  const person = await lockPerson(ctx, await getPaper(ctx, id, signer));
  return { paper: await getPaper(ctx, id, signer), person };
}
