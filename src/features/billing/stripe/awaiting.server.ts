import { and, eq, notExists } from "drizzle-orm";
import { isRunningOrEnded, wasMovedIn } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { consents, subscriptions } from "./tables.server";

/** It moved in as paid through Stripe, and has no subscription here yet. Stripe may charge it even after its end. */
export function awaitsStripe(ctx: Ctx) {
  return and(
    isRunningOrEnded,
    eq(agreements.payMethod, "stripe"),
    wasMovedIn,
    notExists(
      ctx.db.select().from(subscriptions).where(eq(subscriptions.agreementId, agreements.id)),
    ),
    notExists(ctx.db.select().from(consents).where(eq(consents.agreementId, agreements.id))),
  );
}
