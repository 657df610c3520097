import { eq } from "drizzle-orm";
import { notifyAdmins } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { fullName } from "~/platform/text-rules";
import { logActivity } from "./log-activity.server";
import { clientPath, type Stage, stageLabels, stages } from "./model";
import { clients, stageChanges } from "./tables.server";

type EarlyStage = Exclude<Stage, "paused" | "churned">;

async function lockClient(ctx: Ctx, clientId: string) {
  return foundRow(
    await ctx.db.select().from(clients).where(eq(clients.id, clientId)).for("no key update"),
    "Client not found",
  );
}

async function recordMove(ctx: Ctx, clientId: string, fromStage: Stage, toStage: Stage) {
  const now = ctx.clock.now();
  await ctx.db
    .update(clients)
    .set({ stage: toStage, updatedAt: now })
    .where(eq(clients.id, clientId));
  await ctx.db
    .insert(stageChanges)
    .values({ clientId, fromStage, toStage, actorId: ctx.actor?.userId, changedAt: now });
  await logActivity(ctx, {
    clientId,
    type: "stage_change",
    description: `Moved from ${stageLabels[fromStage]} to ${stageLabels[toStage]}`,
  });
}

/** An admin's own choice, which may be any stage. */
export function changeStage(ctx: Ctx, clientId: string, stage: Stage): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const client = await lockClient(ctx, clientId);
    if (client.stage === stage) return;

    await recordMove(ctx, clientId, client.stage, stage);
    const notice = {
      type: "client_stage_changed",
      title: `${fullName(client)} moved to ${stageLabels[stage]}`,
      message: `From ${stageLabels[client.stage]}${ctx.actor ? `, by ${ctx.actor.name}` : ""}`,
      link: clientPath(clientId),
      clientId,
    };
    await notifyAdmins(ctx, notice, { except: ctx.actor?.userId });
  });
}

/** An automatic change. It only moves forward, so it never touches an active or former client. */
export function advanceStage(ctx: Ctx, clientId: string, stage: EarlyStage): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const client = await lockClient(ctx, clientId);
    if (stages.indexOf(client.stage) < stages.indexOf(stage)) {
      await recordMove(ctx, clientId, client.stage, stage);
    }
  });
}
