import { and, asc, desc, isNull, type SQL } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { type Signer, stateOf } from "../model";
import { belongsTo, isWaitingPaper } from "../scopes.server";
import { withPeople } from "../signers.server";
import { papers } from "../tables.server";
import { getPaper } from "./find-paper.server";

async function listLines(ctx: Ctx, where: SQL | undefined, direction: typeof asc) {
  const { id, assistantId, clientId, templateId, title } = papers;
  const { sentAt, remindersSent, signedAt, withdrawnAt } = papers;
  const rows = await ctx.db
    .select({
      id,
      assistantId,
      clientId,
      templateId,
      title,
      sentAt,
      remindersSent,
      signedAt,
      withdrawnAt,
    })
    .from(papers)
    .where(where)
    .orderBy(direction(sentAt), asc(title), asc(id));
  return rows.map((row) => ({ ...row, state: stateOf(row) }));
}

export const listPapersOf = (ctx: Ctx, signer: Signer) =>
  listLines(ctx, belongsTo(papers, signer), desc);

/** Oldest first. Nobody waits for an inactive assistant or an archived client. */
export async function listWaitingPapers(ctx: Ctx) {
  const rows = await withPeople(ctx, await listLines(ctx, isWaitingPaper, asc));
  return rows.flatMap(({ person, ...paper }) =>
    person.isPresent ? [{ ...paper, name: person.label, canSignIn: person.canSignIn }] : [],
  );
}

export const listOwnPapers = (ctx: Ctx, signer: Signer) =>
  listLines(ctx, and(belongsTo(papers, signer), isNull(papers.withdrawnAt)), desc);

/** A withdrawn text may have gone to the wrong person, so the signer can no longer read it. */
export async function getOwnPaper(ctx: Ctx, id: string, signer: Signer) {
  const paper = await getPaper(ctx, id, signer);
  return { ...paper, state: stateOf(paper), text: paper.withdrawnAt ? "" : paper.text };
}
