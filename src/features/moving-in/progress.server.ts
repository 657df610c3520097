import { eq, isNull, sql } from "drizzle-orm";
import { isRunningAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import { awaitsStripe } from "~/features/billing/index.server";
import { subscriptions } from "~/features/billing/stripe/tables.server";
import { isListedClient } from "~/features/clients/scopes.server";
import { clients } from "~/features/clients/tables.server";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";

/** What each step has brought in so far. */
export async function getProgress(ctx: Ctx) {
  const { db } = ctx;
  const time = onlyRow(
    await db
      .select({ minutes: sql<number>`coalesce(sum(${timeEntries.minutes}), 0)`.mapWith(Number) })
      .from(timeEntries)
      .where(eq(timeEntries.kind, "imported")),
  );
  return {
    clients: await db.$count(clients, isListedClient),
    assistants: await db.$count(assistants, isOnRoster),
    agreements: await db.$count(agreements, isRunningAgreement),
    importedMinutes: time.minutes,
    adopted: await db.$count(subscriptions, isNull(subscriptions.checkoutId)),
    awaitingStripe: await db.$count(agreements, awaitsStripe(ctx)),
  };
}
