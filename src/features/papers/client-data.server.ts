import { and, eq, inArray } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import { isWaitingPaper } from "./scopes.server";
import { withdrawPaper } from "./signing/withdraw-paper.server";
import { papers, paperUploads } from "./tables.server";

const usual = followsClient(papers);

export const papersRules: ClientDataRule[] = [
  {
    ...usual,
    // A client is asked to sign a template once, so the surviving record's request stands.
    async merge(ctx, fromId, intoId) {
      const waitsFor = (clientId: string) => and(eq(papers.clientId, clientId), isWaitingPaper);
      const kept = ctx.db.select({ id: papers.templateId }).from(papers).where(waitsFor(intoId));
      const doubles = await ctx.db
        .select({ id: papers.id })
        .from(papers)
        .where(and(waitsFor(fromId), inArray(papers.templateId, kept)));
      for (const { id } of doubles) await withdrawPaper(ctx, id, { isReplaced: true });
      return usual.merge(ctx, fromId, intoId);
    },
  },
  followsClient(paperUploads),
];
