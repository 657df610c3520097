import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { type PackageSlug, packageSlugs } from "./model";
import { startingPackages, startingWording } from "./starting-values";
import { agreementSettings, packages } from "./tables.server";

export type Package = typeof packages.$inferSelect;

export async function ensurePackages(ctx: Ctx): Promise<void> {
  await ctx.db.insert(packages).values(startingPackages).onConflictDoNothing();
  await ctx.db.insert(agreementSettings).values({ wording: startingWording }).onConflictDoNothing();
}

export async function listPackages(ctx: Ctx): Promise<Package[]> {
  const rows = await ctx.db.select().from(packages);
  return rows.sort((a, b) => packageSlugs.indexOf(a.slug) - packageSlugs.indexOf(b.slug));
}

export async function getPackage(ctx: Ctx, slug: PackageSlug): Promise<Package> {
  const rows = await ctx.db.select().from(packages).where(eq(packages.slug, slug));
  return foundRow(rows, "Package not found");
}

export async function getAgreementSettings(ctx: Ctx) {
  return onlyRow(await ctx.db.select().from(agreementSettings));
}
