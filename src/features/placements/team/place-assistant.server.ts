import { href } from "react-router";
import { getAssistant } from "~/features/assistants/index.server";
import { notifyUser } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { queueMail } from "~/platform/mail/outbox.server";
import { fullName } from "~/platform/text-rules";
import { laterOf } from "~/platform/time/dates";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { formatCalendarDate } from "~/platform/time/format";
import { newClientMail } from "../emails.server";
import { ASSISTANTS_PER_CLIENT, lastingOf, myClientPath, weekly } from "../model";
import type { Placement } from "../queries.server";
import { placements } from "../tables.server";
import { claimHours } from "./capacity.server";
import { giveWay, newsTopic, record } from "./close-placement.server";
import { lastDayOfService } from "./end-placement.server";
import { hoursBeyondHold } from "./holds.server";
import { ALREADY_ENDED, lockTeam, settleEnds } from "./lock-team.server";

export type NewPlacement = {
  clientId: string;
  assistantId: string;
  hoursPerWeek: number;
  /** Left out, it is today. */
  startsOn?: string | null;
  /** The assistant's last day. */
  endsOn?: string | null;
  /** Makes the assistant a stand-in for that placement. */
  coversId?: string | null;
  /** That placement ends as this one begins, and its open tasks pass to the new assistant. */
  replacesId?: string | null;
  allowOverbooking?: boolean;
  /** Sends the assistant no email and no notification. */
  isQuiet?: boolean;
};

function requireRoom(team: Placement[], { assistantId, coversId, replacesId }: NewPlacement) {
  const refuse = (message: string) => new DomainError("CONFLICT", message);
  const lasting = lastingOf(team);
  if (coversId) {
    const covered = team.find(({ id }) => id === coversId);
    if (!covered) throw refuse(ALREADY_ENDED);
    if (covered.assistantId === assistantId)
      throw refuse("An assistant cannot be their own stand-in.");
    return;
  }
  const own = team.find((one) => one.assistantId === assistantId && !one.coversId);
  if (own) throw refuse(`${own.assistantName} already works with this client.`);
  if (replacesId && !team.some(({ id }) => id === replacesId)) throw refuse(ALREADY_ENDED);
  if (replacesId && !lasting.some(({ id }) => id === replacesId)) {
    throw refuse("That assistant is already being replaced.");
  }
  if (!replacesId && lasting.length >= ASSISTANTS_PER_CLIENT) {
    throw refuse("A client can have at most two assistants. End one placement first.");
  }
}

async function notifyAssistant(ctx: Ctx, placement: typeof placements.$inferSelect, news: News) {
  const { id, clientId, assistantId } = placement;
  const { name, email, userId } = await getAssistant(ctx, assistantId);
  await notifyUser(ctx, userId, {
    type: "new_client_assigned",
    title: "New client assigned",
    message: news.summary,
    link: news.link,
    clientId,
  });
  const agencyName = (await getAgency(ctx)).name;
  await queueMail(ctx, {
    ...newClientMail({ agencyName, summary: news.summary, url: ctx.config.publicUrl + news.link }),
    to: { name, address: email },
    clientId,
    topic: newsTopic(id),
    expiresAt: addMs(ctx.clock.now(), 7 * DAY_MS),
  });
}

type News = { summary: string; link: string };

/**
 * Places the assistant from any date, within their free hours. It uses up any hold for this client.
 */
export function placeAssistant(ctx: Ctx, wanted: NewPlacement): Promise<{ id: string }> {
  const { clientId, assistantId, hoursPerWeek, endsOn, coversId, replacesId } = wanted;
  return inTransaction(ctx, async (ctx) => {
    const { client, team, today } = await lockTeam(ctx, clientId);
    const startsOn = wanted.startsOn ?? today;
    const lastDay = await lastDayOfService(ctx, clientId);
    if (endsOn && endsOn < startsOn)
      throw badInput({ endsOn: "Choose a last day on or after the first day" });
    if (lastDay && lastDay < startsOn) {
      throw new DomainError(
        "CONFLICT",
        `The client’s agreement ends on ${formatCalendarDate(lastDay)}.`,
      );
    }
    requireRoom(team, wanted);
    const assistant = await claimHours(ctx, {
      ...wanted,
      addedHours: coversId ? hoursPerWeek : await hoursBeyondHold(ctx, wanted),
      from: laterOf(startsOn, today),
      to: endsOn,
    });

    const isLead = !coversId && !team.some((one) => one.isLead);
    const placement = onlyRow(
      await ctx.db
        .insert(placements)
        .values({
          ...{ clientId, assistantId, hoursPerWeek, startsOn, coversId, replacesId, isLead },
          plannedEndsOn: endsOn,
          createdAt: ctx.clock.now(),
        })
        .returning(),
    );
    const replaced = team.find(({ id }) => id === replacesId);
    if (replaced) await giveWay(ctx, replaced, startsOn);
    await settleEnds(ctx, clientId, lastDay);

    const from = startsOn === today && !endsOn ? "" : ` from ${formatCalendarDate(startsOn)}`;
    const term = from + (endsOn ? ` to ${formatCalendarDate(endsOn)}` : "");
    const act = coversId ? "was assigned as a stand-in" : "was assigned";
    await record(ctx, clientId, `${assistant.name} ${act} for ${weekly(hoursPerWeek)}${term}`);
    if (!wanted.isQuiet) {
      const isLater = startsOn > today;
      const doing = `${isLater ? "will be" : "are now"} ${coversId ? "a stand-in for" : "working with"}`;
      await notifyAssistant(ctx, placement, {
        summary: `You ${doing} ${fullName(client)}${term}, for ${weekly(hoursPerWeek)}.`,
        link: isLater ? href("/va/clients") : myClientPath(clientId),
      });
    }
    return { id: placement.id };
  });
}
