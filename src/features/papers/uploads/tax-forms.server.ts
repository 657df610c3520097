import { asc, desc, eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { groupBy } from "~/platform/group-by";
import { withPeople } from "../signers.server";
import { taxForms } from "../tables.server";
import { expiryOf } from "./expiry";
import { keepUpload, type NewUpload, openUpload } from "./keep-upload.server";

function record(ctx: Ctx, action: string, form: typeof taxForms.$inferSelect): Promise<void> {
  const details = { title: form.title, taxFormId: form.id };
  return audit(ctx, { action: `pay.tax_form_${action}`, subjectId: form.assistantId, details });
}

export function addTaxForm(
  ctx: Ctx,
  upload: NewUpload & { assistantId: string },
): Promise<{ id: string }> {
  const { assistantId } = upload;
  return keepUpload(ctx, upload, {
    count: async (ctx) => await ctx.db.$count(taxForms, eq(taxForms.assistantId, assistantId)),
    async insert(ctx, kept) {
      const form = onlyRow(
        await ctx.db
          .insert(taxForms)
          .values({ ...kept, assistantId })
          .returning(),
      );
      await record(ctx, "uploaded", form);
      return { id: form.id };
    },
  });
}

export async function removeTaxForm(ctx: Ctx, id: string): Promise<void> {
  const [removed] = await ctx.db.delete(taxForms).where(eq(taxForms.id, id)).returning();
  if (removed) await record(ctx, "removed", removed);
}

/** A form holds a tax number, so each download is logged. */
export async function readTaxForm(ctx: Ctx, id: string): Promise<File> {
  const form = foundRow(
    await ctx.db.select().from(taxForms).where(eq(taxForms.id, id)),
    "File not found",
  );
  await record(ctx, "downloaded", form);
  return openUpload(ctx, form);
}

/** Every assistant by name, each with any forms, newest first. */
export async function listTaxForms(ctx: Ctx) {
  const today = await agencyToday(ctx);
  const formsOf = groupBy(
    await ctx.db.select().from(taxForms).orderBy(desc(taxForms.uploadedAt), desc(taxForms.id)),
    ({ assistantId }) => assistantId,
  );
  const everyone = await ctx.db
    .select({ assistantId: assistants.id })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .orderBy(asc(users.name), asc(assistants.id));
  return (await withPeople(ctx, everyone)).map(({ assistantId, person: { name, isPresent } }) => ({
    assistantId,
    name,
    isPresent,
    forms: (formsOf.get(assistantId) ?? []).map(({ fileId, ...form }, _, all) => ({
      ...form,
      expiry: expiryOf(form, all, today),
    })),
  }));
}
