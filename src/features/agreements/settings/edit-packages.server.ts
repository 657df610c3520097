// None of this touches an offer or an agreement, each of which keeps its own plan and text.
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { FEE_SLUG } from "../model";
import { agreementSettings, packages } from "../tables.server";
import type { packageEditSchema } from "./schemas";

async function record(ctx: Ctx, action: string, details?: Record<string, unknown>) {
  await audit(ctx, { action: `settings.${action}`, details });
}

export function savePackage(ctx: Ctx, edit: z.output<typeof packageEditSchema>): Promise<void> {
  const { slug, name, summary, includes, price: priceCents } = edit;
  const plan = edit.slug !== FEE_SLUG && {
    hoursPerMonth: edit.hoursPerMonth,
    rolloverCapHours: edit.rolloverCapHours,
    overageCentsPerHour: edit.overageRate,
    termMonths: edit.termMonths,
  };
  return inTransaction(ctx, async (ctx) => {
    await ctx.db
      .update(packages)
      .set({ name, summary, includes, priceCents, ...plan })
      .where(eq(packages.slug, slug));
    await record(ctx, "package_changed", { name, priceCents, ...plan });
  });
}

export function confirmPrices(ctx: Ctx): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await ctx.db.update(agreementSettings).set({ pricesConfirmedAt: ctx.clock.now() });
    await record(ctx, "prices_confirmed");
  });
}

export function saveWording(ctx: Ctx, wording: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await ctx.db.update(agreementSettings).set({ wording });
    await record(ctx, "agreement_wording_changed");
  });
}
