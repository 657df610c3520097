import { asc } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { restores } from "~/platform/tables.server";
import { isStripeConnected } from "./keys.server";
import { stripeAccount } from "./tables.server";

/** The restores that Stripe has yet to be asked about. Null if there are none. */
export async function uncheckedRestores(ctx: Ctx) {
  const all = await ctx.db.select().from(restores).orderBy(asc(restores.restoredAt));
  if (all.length === 0) return null;
  const [account] = await ctx.db.select().from(stripeAccount);
  const unchecked = all.slice(account?.restoresChecked ?? 0);
  if (unchecked.length === 0) return null;
  const since = new Date(Math.min(...unchecked.map(({ backupMadeAt }) => backupMadeAt.getTime())));
  return { count: all.length, since };
}

/** A restored database would give out numbers that Stripe has already seen on other invoices. */
export async function requireCaughtUp(ctx: Ctx): Promise<void> {
  if (!(await uncheckedRestores(ctx)) || !(await isStripeConnected(ctx))) return;
  throw new DomainError(
    "CONFLICT",
    "Billing is being compared with Stripe after a restore. Try again five minutes after billing has resumed.",
  );
}
