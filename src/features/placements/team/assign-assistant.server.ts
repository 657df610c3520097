import { eq } from "drizzle-orm";
import { notifyUser } from "~/features/notifications/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { fullName } from "~/platform/text-rules";
import { laterOf } from "~/platform/time/dates";
import { myClientPath, weekly } from "../model";
import { placements } from "../tables.server";
import { claimHours } from "./capacity.server";
import { close, record, setLead } from "./close-placement.server";
import { ALREADY_ENDED, lockTeam, lockTeamOf } from "./lock-team.server";
import { type NewPlacement, placeAssistant } from "./place-assistant.server";

/** Places her. For an assistant who already has this client, it changes her hours. */
export function assignAssistant(ctx: Ctx, assignment: NewPlacement): Promise<{ id: string }> {
  const { clientId, assistantId, hoursPerWeek, replacesId, allowOverbooking } = assignment;
  return inTransaction(ctx, async (ctx) => {
    const { client, team, today } = await lockTeam(ctx, clientId);
    const own = team.find((one) => one.assistantId === assistantId && !one.coversId);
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
    const isHers = eq(placements.id, own.id);
    await ctx.db.update(placements).set({ hoursPerWeek }).where(isHers);
    if (replaced && replaced !== own) {
      await ctx.db.update(placements).set({ replacesId }).where(isHers);
      await close(ctx, replaced);
    }
    if (own.hoursPerWeek !== hoursPerWeek) {
      await record(ctx, clientId, `${assistant.name} now has ${weekly(hoursPerWeek)}`);
      await notifyUser(ctx, assistant.userId, {
        type: "placement_changed",
        title: "Your hours have changed",
        message: `You now have ${weekly(hoursPerWeek)} with ${fullName(client)}.`,
        link: own.isUpcoming ? "/va/clients" : myClientPath(clientId),
        clientId,
      });
    }
    return { id: own.id };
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
