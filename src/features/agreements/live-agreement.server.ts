import { and, eq, inArray } from "drizzle-orm";
import { lockClients } from "~/features/clients/index.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { type Agreement, loadAgreements } from "./load-agreements.server";
import { agreements } from "./tables.server";

/** Her open offer or her accepted agreement. She never has both. */
export async function findLive(ctx: Ctx, clientId: string): Promise<Agreement | undefined> {
  const isLive = inArray(agreements.status, ["offered", "accepted"]);
  const [live] = await loadAgreements(ctx, and(eq(agreements.clientId, clientId), isLive));
  return live;
}

/** Locks the client, so that her agreement changes one step at a time. */
export async function lockLive(ctx: Ctx, clientId: string) {
  const client = foundRow(await lockClients(ctx, [clientId]), "Client not found");
  return { client, live: await findLive(ctx, clientId), today: await agencyToday(ctx) };
}

export async function lockAccepted(ctx: Ctx, clientId: string) {
  const { client, live, today } = await lockLive(ctx, clientId);
  if (live?.status !== "accepted") {
    throw new DomainError("CONFLICT", "There is no running agreement to change.");
  }
  return { client, agreement: live, today };
}

export type Locked = Awaited<ReturnType<typeof lockAccepted>>;
