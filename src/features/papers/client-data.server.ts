import { inArray } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { stateOf } from "./model";
import { withdrawPaper } from "./signing/withdraw-paper.server";
import { papers, paperUploads } from "./tables.server";

const usual = followsClient(papers);

/**
 * The waiting papers that one client would be asked for twice. Of two requests, the surviving
 * record's stands. The other record's signature answers a request, unless a new text came after it.
 */
async function listNeedless(ctx: Ctx, fromId: string, intoId: string): Promise<string[]> {
  const all = await ctx.db
    .select()
    .from(papers)
    .where(inArray(papers.clientId, [fromId, intoId]));
  type Paper = (typeof all)[number];
  const isAnsweredBy = (paper: Paper, other: Paper) =>
    other.signedAt !== null && (other.sha256 === paper.sha256 || other.sentAt >= paper.sentAt);
  const othersOf = (paper: Paper, among: Paper[]) =>
    among.filter((one) => one.templateId === paper.templateId && one.clientId !== paper.clientId);

  const waiting = all.filter((paper) => stateOf(paper) === "waiting");
  const unanswered = waiting.filter(
    (paper) => !othersOf(paper, all).some((other) => isAnsweredBy(paper, other)),
  );
  const kept = unanswered.filter(
    (paper) => paper.clientId === intoId || othersOf(paper, unanswered).length === 0,
  );
  return waiting.filter((paper) => !kept.includes(paper)).map(({ id }) => id);
}

export const papersRules: ClientDataRule[] = [
  {
    ...usual,
    async merge(ctx, fromId, intoId) {
      for (const id of await listNeedless(ctx, fromId, intoId)) {
        await withdrawPaper(ctx, id, { isReplaced: true });
      }
      return usual.merge(ctx, fromId, intoId);
    },
  },
  followsClient(paperUploads),
];
