// None of this touches a paper that was sent, which keeps its own title and text.
import { and, asc, eq, isNotNull, ne, sql } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { takeTurn } from "~/platform/db/take-turn.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { paperLimits } from "../model";
import { type TemplateInput, templateSchema } from "../schemas";
import { isTemplateInUse } from "../scopes.server";
import { paperTemplates } from "../tables.server";
import { templateFormValues } from "./form-values";

type Template = typeof paperTemplates.$inferSelect;

export function listTemplates(ctx: Ctx): Promise<Template[]> {
  return ctx.db
    .select()
    .from(paperTemplates)
    .orderBy(asc(isNotNull(paperTemplates.retiredAt)), asc(paperTemplates.title));
}

export async function getTemplate(ctx: Ctx, id: string): Promise<Template> {
  const rows = await ctx.db.select().from(paperTemplates).where(eq(paperTemplates.id, id));
  return foundRow(rows, "Template not found");
}

function withTemplatesLock<T>(ctx: Ctx, work: (ctx: Ctx) => Promise<T>): Promise<T> {
  return inTransaction(ctx, async (ctx) => {
    await takeTurn(ctx, "paper-templates");
    return work(ctx);
  });
}

/** Warnings and lists name a template by its title alone, so two in use cannot share one. */
async function isTitleTaken(ctx: Ctx, template: TemplateInput & { id?: string }): Promise<boolean> {
  const isNamesake = and(
    isTemplateInUse,
    eq(paperTemplates.signerKind, template.signerKind),
    sql`lower(${paperTemplates.title}) = lower(${template.title})`,
    template.id ? ne(paperTemplates.id, template.id) : undefined,
  );
  return (await ctx.db.$count(paperTemplates, isNamesake)) > 0;
}

const TITLE_TAKEN = "Another template has this title";

async function change(ctx: Ctx, saved: Template, action: string, changes: Partial<Template>) {
  await ctx.db.update(paperTemplates).set(changes).where(eq(paperTemplates.id, saved.id));
  const { title, isRequired } = { ...saved, ...changes };
  await audit(ctx, { action: `settings.paper_template_${action}`, details: { title, isRequired } });
}

export function createTemplate(ctx: Ctx, template: TemplateInput): Promise<{ id: string }> {
  return withTemplatesLock(ctx, async (ctx) => {
    if (await isTitleTaken(ctx, template)) throw badInput({ title: TITLE_TAKEN });
    if ((await ctx.db.$count(paperTemplates)) >= paperLimits.templates) {
      const message = `You can keep ${paperLimits.templates} templates. Edit one that you no longer need.`;
      throw new DomainError("CONFLICT", message);
    }
    const { title, isRequired } = template;
    await audit(ctx, { action: "settings.paper_template_added", details: { title, isRequired } });
    return onlyRow(
      await ctx.db.insert(paperTemplates).values(template).returning({ id: paperTemplates.id }),
    );
  });
}

export function updateTemplate(ctx: Ctx, id: string, edit: Edit): Promise<void> {
  return withTemplatesLock(ctx, async (ctx) => {
    const saved = await getTemplate(ctx, id);
    const template = applyEdit(templateSchema, templateFormValues(saved), edit);
    if (template.signerKind !== saved.signerKind) {
      throw badInput({
        signerKind: "Who signs a template cannot change. Add a new template instead",
      });
    }
    if (await isTitleTaken(ctx, { ...template, id })) throw badInput({ title: TITLE_TAKEN });
    await change(ctx, saved, "changed", template);
  });
}

export function markReviewed(ctx: Ctx, id: string): Promise<void> {
  return withTemplatesLock(ctx, async (ctx) => {
    const saved = await getTemplate(ctx, id);
    if (saved.needsReview) await change(ctx, saved, "reviewed", { needsReview: false });
  });
}

export function setRetired(ctx: Ctx, id: string, isRetired: boolean): Promise<void> {
  return withTemplatesLock(ctx, async (ctx) => {
    const saved = await getTemplate(ctx, id);
    if (isRetired === (saved.retiredAt !== null)) return;
    if (!isRetired && (await isTitleTaken(ctx, saved))) {
      throw new DomainError("CONFLICT", `${TITLE_TAKEN}. Rename one of them first.`);
    }
    const retiredAt = isRetired ? ctx.clock.now() : null;
    await change(ctx, saved, isRetired ? "retired" : "restored", { retiredAt });
  });
}
