import type { Ctx } from "~/platform/context.server";
import { insertMany } from "~/platform/db/bulk.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { searchTextOf } from "../search-text.server";
import { clientEmails, clients, stageChanges } from "../tables.server";
import { type Details, type IncomingClient, withNotes, type Written } from "./model";
import { addFollowUps } from "./statements.server";

type NewClient = IncomingClient & { id: string };

const emailsOf = ({ email, otherEmails = [] }: NewClient) => (email ? [email, ...otherEmails] : []);

function toRow(client: NewClient, now: Date) {
  const details: Details = {
    firstName: client.firstName ?? "",
    lastName: client.lastName ?? "",
    phone: client.phone ?? null,
    businessName: client.businessName ?? null,
    websiteUrl: client.websiteUrl ?? null,
    monthlyRevenue: client.monthlyRevenue ?? null,
    hoursNeeded: client.hoursNeeded ?? null,
    primaryChallenges: client.primaryChallenges ?? [],
    timeZone: client.timeZone ?? null,
    stage: client.stage ?? "lead",
    priority: client.priority ?? "medium",
    churnReason: client.stage === "churned" ? (client.churnReason ?? null) : null,
    internalNotes: withNotes("", client.notes),
  };
  return Object.assign(details, {
    id: client.id,
    source: client.source ?? "import",
    searchText: searchTextOf(details, emailsOf(client)),
    archivedAt: client.isArchived ? now : null,
    createdAt: client.createdAt ? new Date(client.createdAt) : now,
    updatedAt: now,
  });
}

/** Adds clients quietly: with no enquiry, so no reply clock, and with no mail or notification. */
export function createClients(ctx: Ctx, added: NewClient[]): Promise<Written[]> {
  return inTransaction(ctx, async (ctx) => {
    const now = ctx.clock.now();
    const rows = added.map((client) => toRow(client, now));
    await insertMany(ctx.db, clients, rows);

    const addresses = added.flatMap((client) =>
      emailsOf(client).map((address, at) => ({
        address,
        clientId: client.id,
        isPrimary: at === 0,
      })),
    );
    await insertMany(ctx.db, clientEmails, addresses);
    await insertMany(
      ctx.db,
      stageChanges,
      rows.map((row) => ({ clientId: row.id, toStage: row.stage, changedAt: row.createdAt })),
    );
    const followUpIds = await addFollowUps(ctx, added);
    return added.map(({ id }) => ({
      clientId: id,
      writtenAt: now,
      receipt: { followUpId: followUpIds.get(id) },
    }));
  });
}
