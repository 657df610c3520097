import { and, asc, eq, isNull, sql } from "drizzle-orm";
import { agencyToday, getAssistant, lockAssistant } from "~/features/assistants/index.server";
import { logActivity } from "~/features/clients/index.server";
import { notifyUser } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { publish } from "~/platform/live.server";
import { queueMail, retireMail } from "~/platform/mail/outbox.server";
import { countOf, fullName } from "~/platform/text-rules";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { lockClient } from "./client-access.server";
import { newClientMail } from "./emails.server";
import { ASSISTANTS_PER_CLIENT, myClientPath, overbookingOf } from "./model";
import { listPlacements, type Placement } from "./queries.server";
import { placements, tasks } from "./tables.server";

const ALREADY_ENDED = "This placement has already ended.";
const newsTopic = (placementId: string) => `placement:${placementId}`;
const weekly = (hours: number) => `${countOf(hours, "hour")} a week`;

/** Locks the client, so that her team changes one step at a time. */
async function lockTeam(ctx: Ctx, clientId: string) {
  const client = await lockClient(ctx, clientId);
  const all = await listPlacements(ctx, { clientId });
  await publish(ctx, { topic: "placements" });
  return { client, team: all.filter(({ status }) => status === "active") };
}

async function lockTeamOf(ctx: Ctx, placementId: string) {
  const { clientId } = foundRow(
    await ctx.db.select().from(placements).where(eq(placements.id, placementId)),
    "Placement not found",
  );
  const { team } = await lockTeam(ctx, clientId);
  const placement = team.find(({ id }) => id === placementId);
  if (!placement) throw new DomainError("CONFLICT", ALREADY_ENDED);
  return placement;
}

const record = (ctx: Ctx, clientId: string, description: string) =>
  logActivity(ctx, { clientId, type: "other", description });

/** Her access ends with it, and her open tasks pass to `heirId`, or to no one in particular. */
async function close(ctx: Ctx, placement: Placement, heirId: string | null) {
  const { id, clientId, assistantId, assistantName } = placement;
  const today = await agencyToday(ctx);
  await ctx.db
    .update(placements)
    .set({ status: "ended", endsOn: sql`greatest(${placements.startsOn}, ${today})` })
    .where(eq(placements.id, id));
  await ctx.db
    .update(tasks)
    .set({ assistantId: heirId })
    .where(
      and(
        eq(tasks.clientId, clientId),
        eq(tasks.assistantId, assistantId),
        isNull(tasks.completedAt),
      ),
    );
  await retireMail(ctx, newsTopic(id));
  await record(ctx, clientId, `${assistantName}’s placement ended`);
  await notifyUser(ctx, (await getAssistant(ctx, assistantId)).userId, {
    type: "placement_ended",
    title: "A placement has ended",
    message: `You are no longer working with ${fullName(placement)}.`,
    link: "/va/clients",
    clientId,
  });
}

type Assignment = {
  clientId: string;
  assistantId: string;
  hoursPerWeek: number;
  /** The placement that this one takes over from. */
  replacesId?: string | null;
  allowOverbooking?: boolean;
};

/** Starts a placement today. For an assistant who already has this client, it changes her hours. */
export function assignAssistant(ctx: Ctx, assignment: Assignment): Promise<{ id: string }> {
  const { clientId, assistantId, hoursPerWeek, replacesId, allowOverbooking } = assignment;
  return inTransaction(ctx, async (ctx) => {
    const { client, team } = await lockTeam(ctx, clientId);
    const assistant = await lockAssistant(ctx, assistantId);
    const own = team.find((placement) => placement.assistantId === assistantId);
    const replaced = team.find(({ id }) => id === replacesId);

    if (assistant.status === "inactive") throw badInput({ assistantId: "She is inactive" });
    if (replacesId && !replaced) throw new DomainError("CONFLICT", ALREADY_ENDED);
    if (!own && !replaced && team.length >= ASSISTANTS_PER_CLIENT) {
      throw new DomainError(
        "CONFLICT",
        "A client can have two assistants. End one placement first.",
      );
    }
    const overbooking = overbookingOf(assistant, hoursPerWeek - (own?.hoursPerWeek ?? 0));
    if (overbooking && !allowOverbooking) throw new DomainError("CONFLICT", overbooking);

    if (replaced && replaced !== own) await close(ctx, replaced, assistantId);
    const isLead = team.length === 0 || [own, replaced].some((placement) => placement?.isLead);
    if (own) {
      await ctx.db
        .update(placements)
        .set({ hoursPerWeek, isLead })
        .where(eq(placements.id, own.id));
      if (own.hoursPerWeek !== hoursPerWeek) {
        await record(ctx, clientId, `${assistant.name} now has ${weekly(hoursPerWeek)}`);
        await notifyUser(ctx, assistant.userId, {
          type: "placement_changed",
          title: "Your hours have changed",
          message: `You now have ${weekly(hoursPerWeek)} with ${fullName(client)}.`,
          link: myClientPath(clientId),
          clientId,
        });
      }
      return { id: own.id };
    }

    const now = ctx.clock.now();
    const startsOn = await agencyToday(ctx);
    const { id } = onlyRow(
      await ctx.db
        .insert(placements)
        .values({ clientId, assistantId, hoursPerWeek, isLead, startsOn, createdAt: now })
        .returning(),
    );
    await record(ctx, clientId, `${assistant.name} was assigned for ${weekly(hoursPerWeek)}`);

    const summary = `You are now working with ${fullName(client)}, for ${weekly(hoursPerWeek)}.`;
    const link = myClientPath(clientId);
    await notifyUser(ctx, assistant.userId, {
      type: "new_client_assigned",
      title: "New client assigned",
      message: summary,
      link,
      clientId,
    });
    const agencyName = (await getAgency(ctx)).name;
    await queueMail(ctx, {
      ...newClientMail({ agencyName, summary, url: ctx.config.publicUrl + link }),
      to: { name: assistant.name, address: assistant.email },
      clientId,
      topic: newsTopic(id),
      expiresAt: addMs(now, 7 * DAY_MS),
    });
    return { id };
  });
}

/** If the client has another assistant, that one becomes her lead. */
export function endPlacement(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const placement = await lockTeamOf(ctx, id);
    await close(ctx, placement, null);
    if (!placement.isLead) return;
    const [next] = await ctx.db
      .select({ id: placements.id })
      .from(placements)
      .where(isActiveFor(placement.clientId))
      .orderBy(asc(placements.createdAt));
    if (next) await setLead(ctx, placement.clientId, next.id);
  });
}

export function makeLead(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { clientId, assistantName, isLead } = await lockTeamOf(ctx, id);
    if (isLead) return;
    await setLead(ctx, clientId, id);
    await record(ctx, clientId, `${assistantName} became the lead assistant`);
  });
}

function isActiveFor(clientId: string) {
  return and(eq(placements.clientId, clientId), eq(placements.status, "active"));
}

// In two steps, because the index that allows one lead is checked row by row.
async function setLead(ctx: Ctx, clientId: string, id: string) {
  await ctx.db.update(placements).set({ isLead: false }).where(isActiveFor(clientId));
  await ctx.db.update(placements).set({ isLead: true }).where(eq(placements.id, id));
}
