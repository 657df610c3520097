import { and, asc, eq } from "drizzle-orm";
import { href } from "react-router";
import { getAssistant } from "~/features/assistants/index.server";
import { logActivity } from "~/features/clients/index.server";
import { notifyUser } from "~/features/notifications/index.server";
import { agencyToday } from "~/features/settings/index.server";
import { handOverTasks } from "~/features/workspace/tasks/hand-over.server";
import type { Ctx } from "~/platform/context.server";
import { retireMail } from "~/platform/mail/outbox.server";
import { fullName } from "~/platform/text-rules";
import { addDays, earlierOf, laterOf } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { listPlacements, type Placement } from "../queries.server";
import { isActivePlacement } from "../scopes.server";
import { placements } from "../tables.server";

export const newsTopic = (placementId: string) => `placement:${placementId}`;

export const record = (ctx: Ctx, clientId: string, description: string) =>
  logActivity(ctx, { clientId, type: "other", description });

const isActiveFor = (clientId: string) => and(eq(placements.clientId, clientId), isActivePlacement);

// In two steps, because the index that allows one lead is checked row by row.
export async function setLead(ctx: Ctx, clientId: string, id: string) {
  await ctx.db.update(placements).set({ isLead: false }).where(isActiveFor(clientId));
  await ctx.db.update(placements).set({ isLead: true }).where(eq(placements.id, id));
}

/**
 * Open tasks pass to the successor, or to the assistant who was being covered, or become
 * unassigned.
 */
async function handOver(ctx: Ctx, { id, clientId, assistantId, coversId, isLead }: Placement) {
  const staying = await ctx.db
    .select()
    .from(placements)
    .where(isActiveFor(clientId))
    .orderBy(asc(placements.startsOn), asc(placements.createdAt));
  const successor = staying.find((other) => other.replacesId === id || other.id === coversId);
  const nextLead = successor ?? staying.find((other) => !other.coversId);
  if (isLead && nextLead) await setLead(ctx, clientId, nextLead.id);

  if (staying.some((other) => other.assistantId === assistantId && !other.coversId)) return;
  await handOverTasks(ctx, { clientId, assistantId }, successor?.assistantId ?? null);
}

/** Ends the placement and the assistant's access. A placement that has not started is deleted. */
export async function close(ctx: Ctx, placement: Placement): Promise<void> {
  const { id, clientId, assistantId, assistantName, startsOn, coversId, isUpcoming } = placement;
  for (const other of await listPlacements(ctx, { clientId })) {
    if (other.coversId === id && other.isUpcoming) await close(ctx, other);
  }
  const today = await agencyToday(ctx);
  const endsOn = laterOf(startsOn, earlierOf(placement.endsOn ?? today, today));
  await ctx.db.update(placements).set({ status: "ended", endsOn }).where(eq(placements.id, id));
  await handOver(ctx, placement);
  if (isUpcoming) await ctx.db.delete(placements).where(eq(placements.id, id));

  await retireMail(ctx, newsTopic(id));
  const what = `${assistantName}’s ${coversId ? "stand-in placement" : "placement"}`;
  await record(ctx, clientId, `${what} ${isUpcoming ? "was canceled" : "ended"}`);
  const doing = `${coversId ? "a stand-in for" : "working with"} ${fullName(placement)}`;
  await notifyUser(ctx, (await getAssistant(ctx, assistantId)).userId, {
    type: "placement_ended",
    title: isUpcoming ? "A placement was canceled" : "A placement has ended",
    message: isUpcoming ? `You will not be ${doing} after all.` : `You are no longer ${doing}.`,
    link: href("/va/clients"),
    clientId,
  });
}

/**
 * Ends the placement at once if the changeover day has come. Otherwise it notifies the assistant of
 * the last day.
 */
export async function giveWay(ctx: Ctx, placement: Placement, changeoverOn: string) {
  const endsOn = addDays(changeoverOn, -1);
  if (changeoverOn <= laterOf(await agencyToday(ctx), placement.startsOn)) {
    return close(ctx, { ...placement, endsOn });
  }
  await notifyUser(ctx, (await getAssistant(ctx, placement.assistantId)).userId, {
    type: "placement_changed",
    title: "A placement is ending",
    message: `Your last day with ${fullName(placement)} is ${formatCalendarDate(endsOn)}. Please update the client’s handbook and tasks before then.`,
    link: href("/va/clients"),
    clientId: placement.clientId,
  });
}
