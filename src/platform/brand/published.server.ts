import type { Ctx } from "../context.server";
import { noTable, onlyRow } from "../db/rows.server";
import type { BrandChoices } from "./model";

export async function publishedBrand(ctx: Ctx): Promise<BrandChoices> {
  return onlyRow(await ctx.db.select({ brand: ctx.brand.published }).from(noTable)).brand;
}
