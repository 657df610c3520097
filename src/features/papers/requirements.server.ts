import { and, asc } from "drizzle-orm";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import {
  isRequiredTemplate,
  isSignedPaper,
  isValidUploadOn,
  isWaitingPaper,
} from "./scopes.server";
import { withPeople } from "./signers.server";
import { papers, paperTemplates, paperUploads } from "./tables.server";

export type MissingPapers = {
  assistantId: string;
  name: string;
  templates: { id: string; title: string; isWaiting: boolean }[];
};

const countingColumns = (table: typeof papers | typeof paperUploads) => ({
  assistantId: table.assistantId,
  templateId: table.templateId,
  isNda: table.isNda,
});

/** What these assistants signed here, and their uploads that have not expired. */
async function listOnFile(ctx: Ctx, assistantIds: string[]) {
  const today = await agencyToday(ctx);
  const signed = await ctx.db
    .select(countingColumns(papers))
    .from(papers)
    .where(and(isAnyOf(papers.assistantId, assistantIds), isSignedPaper));
  const uploaded = await ctx.db
    .select(countingColumns(paperUploads))
    .from(paperUploads)
    .where(and(isAnyOf(paperUploads.assistantId, assistantIds), isValidUploadOn(today)));
  return [...signed, ...uploaded];
}

/** Those of the assistants who lack a required paper. */
export async function listMissingPapers(
  ctx: Ctx,
  assistantIds: string[],
): Promise<MissingPapers[]> {
  const required = await ctx.db
    .select({ id: paperTemplates.id, title: paperTemplates.title })
    .from(paperTemplates)
    .where(isRequiredTemplate)
    .orderBy(asc(paperTemplates.title));
  if (required.length === 0) return [];

  const ids = [...new Set(assistantIds.map((id) => id.toLowerCase()))];
  const pairsOf = (rows: { assistantId: string | null; templateId: string | null }[]) =>
    new Set(rows.map(({ assistantId, templateId }) => `${assistantId} ${templateId}`));
  const onFile = pairsOf(await listOnFile(ctx, ids));
  const waiting = pairsOf(
    await ctx.db
      .select(countingColumns(papers))
      .from(papers)
      .where(and(isAnyOf(papers.assistantId, ids), isWaitingPaper)),
  );
  const people = await withPeople(
    ctx,
    ids.map((assistantId) => ({ assistantId })),
  );
  return people
    .map(({ assistantId, person }) => ({
      assistantId,
      name: person.name,
      templates: required
        .filter(({ id }) => !onFile.has(`${assistantId} ${id}`))
        .map((one) => ({ ...one, isWaiting: waiting.has(`${assistantId} ${one.id}`) })),
    }))
    .filter(({ templates }) => templates.length > 0);
}

export async function hasSignedNda(ctx: Ctx, assistantId: string): Promise<boolean> {
  return (await listOnFile(ctx, [assistantId])).some(({ isNda }) => isNda);
}
