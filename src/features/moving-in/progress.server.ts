import { eq, isNotNull, isNull, ne, sql } from "drizzle-orm";
import { agreements } from "~/features/agreements/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { awaitsStripe } from "~/features/billing/index.server";
import { subscriptions } from "~/features/billing/stripe/tables.server";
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
    clients: await db.$count(clients, isNull(clients.archivedAt)),
    assistants: await db.$count(assistants, ne(assistants.status, "inactive")),
    agreements: await db.$count(agreements, eq(agreements.status, "accepted")),
    importedMinutes: time.minutes,
    adopted: await db.$count(subscriptions, isNotNull(subscriptions.adoptedPriceCents)),
    awaitingStripe: await db.$count(agreements, awaitsStripe(ctx)),
  };
}
