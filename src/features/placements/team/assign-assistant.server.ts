import { eq } from "drizzle-orm";
import { href } from "react-router";
import { notifyUser } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { fullName } from "~/platform/text-rules";
import { addDays, laterOf } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { myClientPath, weekly } from "../model";
import { placements } from "../tables.server";
import { claimHours } from "./capacity.server";
import { close, giveWay, record, setLead } from "./close-placement.server";
import { lastDayOfService } from "./end-placement.server";
import { ALREADY_ENDED, lockTeam, lockTeamOf, settleEnds } from "./lock-team.server";
import { type NewPlacement, placeAssistant } from "./place-assistant.server";

export function requireDayAhead(startsOn: string, today: string): void {
  if (startsOn < today || startsOn > addDays(today, 365)) {
    throw badInput({ startsOn: "Choose a date within the next year" });
  }
}

/** Places the assistant. If the assistant already works with this client, it changes the hours. */
export function assignAssistant(ctx: Ctx, assignment: NewPlacement): Promise<{ id: string }> {
  const { clientId, assistantId, hoursPerWeek, replacesId, allowOverbooking } = assignment;
  return inTransaction(ctx, async (ctx) => {
    const { client, team, today } = await lockTeam(ctx, clientId);
    const own = team.find((one) => one.assistantId === assistantId && !one.coversId);
    if (!own && assignment.startsOn) requireDayAhead(assignment.startsOn, today);
    if (!own) return placeAssistant(ctx, assignment);

    const replaced = team.find(({ id }) => id === replacesId);
    if (replacesId && !replaced) throw new DomainError("CONFLICT", ALREADY_ENDED);
    const assistant = await claimHours(ctx, {
      assistantId,
      addedHours: hoursPerWeek - own.hoursPerWeek,
      from: laterOf(own.startsOn, today),
      to: own.plannedEndsOn,
      allowOverbooking,
    });
    const isOwnPlacement = eq(placements.id, own.id);
    await ctx.db.update(placements).set({ hoursPerWeek }).where(isOwnPlacement);
    if (replaced && replaced !== own) {
      await ctx.db.update(placements).set({ replacesId }).where(isOwnPlacement);
      await close(ctx, replaced);
    }
    if (own.hoursPerWeek !== hoursPerWeek) {
      await record(ctx, clientId, `${assistant.name} now has ${weekly(hoursPerWeek)}`);
      await notifyUser(ctx, assistant.userId, {
        type: "placement_changed",
        title: "Your hours have changed",
        message: `You now have ${weekly(hoursPerWeek)} with ${fullName(client)}.`,
        link: own.isUpcoming ? href("/va/clients") : myClientPath(clientId),
        clientId,
      });
    }
    return { id: own.id };
  });
}

type Move = { id: string; startsOn: string; allowOverbooking?: boolean };

/** Moves the first day of a placement that has not begun, and with it any changeover. */
export function moveFirstDay(ctx: Ctx, { id, startsOn, allowOverbooking }: Move): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const placement = await lockTeamOf(ctx, id);
    const { clientId, assistantId, hoursPerWeek, replacesId } = placement;
    const { team, today } = await lockTeam(ctx, clientId);
    const lastDay = await lastDayOfService(ctx, clientId);
    if (!placement.isUpcoming)
      throw new DomainError("CONFLICT", "This assistant has already started.");
    requireDayAhead(startsOn, today);
    if (startsOn > (placement.endsOn ?? startsOn)) {
      throw badInput({ startsOn: "Choose a date before the placement ends" });
    }
    const assistant = await claimHours(ctx, {
      assistantId,
      addedHours: startsOn < placement.startsOn ? hoursPerWeek : 0,
      from: startsOn,
      to: addDays(placement.startsOn, -1),
      allowOverbooking,
    });
    await ctx.db.update(placements).set({ startsOn }).where(eq(placements.id, id));
    const replaced = team.find((one) => one.id === replacesId);
    if (replaced) await giveWay(ctx, replaced, startsOn);
    await settleEnds(ctx, clientId, lastDay);

    const day = formatCalendarDate(startsOn);
    await record(ctx, clientId, `${assistant.name} now starts on ${day}`);
    await notifyUser(ctx, assistant.userId, {
      type: "placement_changed",
      title: "Your first day has moved",
      message: `You start with ${fullName(placement)} on ${day}.`,
      link: href("/va/clients"),
      clientId,
    });
  });
}

export function makeLead(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { clientId, assistantName, isLead, coversId } = await lockTeamOf(ctx, id);
    if (coversId) throw new DomainError("CONFLICT", "A stand-in cannot be the lead.");
    if (isLead) return;
    await setLead(ctx, clientId, id);
    await record(ctx, clientId, `${assistantName} became the lead assistant`);
  });
}
