import { and, eq, notExists } from "drizzle-orm";
import { isRunningAgreement, wasMovedIn } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { subscriptions } from "./tables.server";

/** It moved in as paid through Stripe, and has no subscription here yet. Nothing is billed for it. */
export function awaitsStripe(ctx: Ctx) {
  return and(
    isRunningAgreement,
    eq(agreements.payMethod, "stripe"),
    wasMovedIn,
    notExists(
      ctx.db.select().from(subscriptions).where(eq(subscriptions.agreementId, agreements.id)),
    ),
  );
}
