// Leads whoever takes over a client to the handover page.
import { and, eq, type SQL } from "drizzle-orm";
import { assistants } from "~/features/assistants/tables.server";
import { notifyUser } from "~/features/notifications/index.server";
import { wasNotifiedSince } from "~/features/notifications/scopes.server";
import { notifications } from "~/features/notifications/tables.server";
import { handoverPath } from "~/features/placements/model";
import { isCurrentOn, takesOverIn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday, getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { addDays } from "~/platform/time/dates";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { readClient } from "../members.server";

const FIRST_DAYS = 7;

async function listTakingOver(ctx: Ctx, which?: SQL) {
  const today = await agencyToday(ctx);
  const firstDays = { startsOn: addDays(today, 1 - FIRST_DAYS), endsOn: today };
  return ctx.db
    .select({
      clientId: placements.clientId,
      startsOn: placements.startsOn,
      userId: assistants.userId,
    })
    .from(placements)
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .where(and(which, isCurrentOn(today), takesOverIn(firstDays)));
}

export async function isTakingOver(ctx: Ctx, assistantId: string, clientId: string) {
  const which = and(eq(placements.assistantId, assistantId), eq(placements.clientId, clientId));
  return (await listTakingOver(ctx, which)).length > 0;
}

/** Someone who was placed on the first day itself already has a notice that leads there. */
export async function announceHandovers(ctx: Ctx): Promise<void> {
  const { timeZone } = await getAgency(ctx);
  const lately = wasNotifiedSince(addMs(ctx.clock.now(), -(FIRST_DAYS + 1) * DAY_MS));
  for (const { clientId, startsOn, userId } of await listTakingOver(ctx)) {
    const link = handoverPath(clientId, "assistant");
    const told = await ctx.db
      .select({ at: notifications.createdAt })
      .from(notifications)
      .where(and(eq(notifications.userId, userId), eq(notifications.link, link), lately));
    if (told.some(({ at }) => dateIn(at, timeZone) >= startsOn)) continue;

    const { client } = await readClient(ctx, clientId);
    await notifyUser(ctx, userId, {
      ...{ type: "client_handover", title: "Your handover page is ready", link, clientId },
      message: `Start here with ${client.name}: goals, procedures, open tasks and recent reports.`,
    });
  }
}
