import { href } from "react-router";
import { notifyAdmins } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { insertRow } from "~/platform/db/insert-row.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { countOf } from "~/platform/text-rules";
import { type ClientRow, lockClient, writeClients } from "./lock-clients.server";
import { logActivity } from "./log-activity.server";
import {
  clientName,
  clientPath,
  leadStages,
  type Stage,
  stageLabels,
  stages,
  type StillBilled,
} from "./model";
import { addressesOf } from "./record/addresses.server";
import { mayVouch, vouchForAddresses } from "./record/known-addresses.server";
import { reopenLead } from "./record/lost-lead.server";
import { findStillBilled } from "./still-billed.server";
import { stageChanges } from "./tables.server";

type EarlyStage = Exclude<Stage, "paused" | "churned">;

async function recordMove(ctx: Ctx, client: ClientRow, toStage: Stage, reason?: string | null) {
  const { id: clientId, stage: fromStage } = client;
  const churnReason = toStage === "churned" ? (reason ?? null) : null;
  if (client.lostAt && !leadStages.includes(toStage)) await reopenLead(ctx, clientId);
  await writeClients(ctx, [clientId], { stage: toStage, churnReason, boardRank: null });
  // Anyone can check out under a stranger's address, but only staff take a client on.
  if (mayVouch(ctx) && (toStage === "active" || (ctx.actor && toStage === "onboarding"))) {
    await vouchForAddresses(ctx, (await addressesOf(ctx, clientId)).slice(0, 1));
  }
  await insertRow(ctx, stageChanges, {
    clientId,
    fromStage,
    toStage,
    actorId: ctx.actor?.userId,
    changedAt: ctx.clock.now(),
  });
  const move = `Moved from ${stageLabels[fromStage]} to ${stageLabels[toStage]}`;
  await logActivity(ctx, {
    clientId,
    type: "stage_change",
    description: churnReason ? `${move}\nWhy: ${churnReason}` : move,
  });
}

/**
 * Moves locked clients, and gives back those whose agreement carries on regardless. The other
 * admins get one notice, however many have moved.
 */
export async function moveClients(
  ctx: Ctx,
  locked: ClientRow[],
  stage: Stage,
  churnReason?: string | null,
): Promise<StillBilled[]> {
  const moving = locked.filter((client) => client.stage !== stage);
  for (const client of moving) await recordMove(ctx, client, stage, churnReason);

  const [first] = moving;
  if (!first) return [];
  const notice =
    moving.length === 1
      ? {
          title: `${clientName(first)} moved to ${stageLabels[stage]}`,
          message: `From ${stageLabels[first.stage]}`,
          link: clientPath(first.id),
          clientId: first.id,
        }
      : {
          title: `${countOf(moving.length, "client")} moved to ${stageLabels[stage]}`,
          message: "Bulk update",
          link: `${href("/admin/crm")}?stage=${stage}`,
        };
  const message = ctx.actor ? `${notice.message}, by ${ctx.actor.name}` : notice.message;
  await notifyAdmins(
    ctx,
    "clients",
    { ...notice, message, type: "client_stage_changed" },
    { except: ctx.actor?.userId },
  );
  return findStillBilled(ctx, moving, stage);
}

/** An admin's own choice, which may be any stage. */
export function changeStage(
  ctx: Ctx,
  clientId: string,
  stage: Stage,
  churnReason?: string | null,
): Promise<StillBilled[]> {
  return inTransaction(ctx, async (ctx) =>
    moveClients(ctx, [await lockClient(ctx, clientId)], stage, churnReason),
  );
}

/** An automatic change. It only moves forward, so it never touches an active or former client. */
export function advanceStage(ctx: Ctx, clientId: string, stage: EarlyStage): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const client = await lockClient(ctx, clientId);
    if (stages.indexOf(client.stage) < stages.indexOf(stage)) await recordMove(ctx, client, stage);
  });
}
