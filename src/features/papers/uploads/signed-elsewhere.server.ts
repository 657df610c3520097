import { and, desc, eq, type SQL } from "drizzle-orm";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { badInput } from "~/platform/errors";
import { groupBy } from "~/platform/group-by";
import { kindOfSigner, needsRenewing, type Signer } from "../model";
import { belongsTo, isSignedPaper } from "../scopes.server";
import { recordChange, withPeople } from "../signers.server";
import { papers, paperUploads } from "../tables.server";
import { getTemplate } from "../templates/templates.server";
import { expiryOf } from "./expiry";
import { keepUpload, type NewUpload, openUpload } from "./keep-upload.server";

export function addUpload(
  ctx: Ctx,
  { templateId, ...upload }: NewUpload & { templateId: string | null },
): Promise<{ id: string }> {
  return keepUpload(ctx, upload, {
    count: async (ctx) => await ctx.db.$count(paperUploads, belongsTo(paperUploads, upload)),
    async insert(ctx, kept) {
      const template = templateId ? await getTemplate(ctx, templateId) : null;
      if (template && template.signerKind !== kindOfSigner(upload)) {
        throw badInput({ templateId: `This template is for ${template.signerKind}s` });
      }
      const values = { ...kept, templateId, isNda: template?.isNda ?? false };
      const added = onlyRow(await ctx.db.insert(paperUploads).values(values).returning());
      await recordChange(ctx, added, "uploaded", `Uploaded “${added.title}”`);
      return { id: added.id };
    },
  });
}

export async function removeUpload(ctx: Ctx, id: string): Promise<void> {
  const [removed] = await ctx.db.delete(paperUploads).where(eq(paperUploads.id, id)).returning();
  if (removed) await recordChange(ctx, removed, "upload_removed", `Removed “${removed.title}”`);
}

export async function readUpload(ctx: Ctx, id: string): Promise<File> {
  const rows = await ctx.db.select().from(paperUploads).where(eq(paperUploads.id, id));
  return openUpload(ctx, foundRow(rows, "File not found"));
}

const personOf = ({ assistantId, clientId }: Signer) => clientId ?? assistantId;

/** Newest first. A paper that was signed here never expires, so it replaces an upload for its template. */
export async function listUploads(ctx: Ctx, where?: SQL) {
  const today = await agencyToday(ctx);
  const uploads = await ctx.db
    .select()
    .from(paperUploads)
    .where(where)
    .orderBy(desc(paperUploads.uploadedAt), desc(paperUploads.id));
  const { assistantId, clientId, templateId, title } = papers;
  const templateIds = [...new Set(uploads.flatMap((upload) => upload.templateId ?? []))];
  const signed = await ctx.db
    .select({ assistantId, clientId, templateId, title })
    .from(papers)
    .where(and(isSignedPaper, isAnyOf(templateId, templateIds)));
  const onFile = groupBy(
    [...uploads, ...signed.map((paper) => ({ ...paper, expiresOn: null }))],
    personOf,
  );
  return uploads.map(({ fileId, ...upload }) => ({
    ...upload,
    expiry: expiryOf(upload, onFile.get(personOf(upload)) ?? [], today),
  }));
}

/** Those that have run out or soon will, of people who are still with the agency. */
export async function listExpiringUploads(ctx: Ctx) {
  const due = (await listUploads(ctx)).filter(needsRenewing);
  return (await withPeople(ctx, due)).filter(({ person }) => person.isPresent);
}
