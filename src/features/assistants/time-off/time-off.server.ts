import { and, asc, eq, gte, lte, ne, not, or } from "drizzle-orm";
import { href } from "react-router";
import { users } from "~/features/accounts/tables.server";
import { notifyAdmins, notifyUser } from "~/features/notifications/index.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { dateIn } from "~/platform/time/format";
import { getAssistant, lockAssistant } from "../roster/queries.server";
import { isDeclinedTimeOff, isRequestedTimeOff } from "../scopes.server";
import { assistants, timeOff } from "../tables.server";
import { zoneOf } from "../zone.server";
import { type Absence, formatAbsence } from "./dates";
import { SETTLE_TEAMS_JOB } from "../model";
import { TIME_OFF_PATH } from "./model";

const NO_SUCH_REQUEST = "This request has been withdrawn.";

async function todayOf(ctx: Ctx, assistant: { timeZone: string | null }) {
  return dateIn(ctx.clock.now(), await zoneOf(ctx, assistant));
}

export function countWaitingTimeOff(ctx: Ctx): Promise<number> {
  return ctx.db.$count(timeOff, isRequestedTimeOff);
}

/** What is undecided or not yet over, soonest first: one assistant's, or everyone's. */
export async function listTimeOff(ctx: Ctx, onlyOf: string | null) {
  const today = await (onlyOf ? todayOf(ctx, await getAssistant(ctx, onlyOf)) : agencyToday(ctx));
  const { id, assistantId, startsOn, endsOn, reason, status } = timeOff;
  return ctx.db
    .select({ id, assistantId, name: users.name, startsOn, endsOn, reason, status })
    .from(timeOff)
    .innerJoin(assistants, eq(assistants.id, assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(
      and(onlyOf ? eq(assistantId, onlyOf) : undefined, or(isRequestedTimeOff, gte(endsOn, today))),
    )
    .orderBy(asc(startsOn), asc(id));
}

/** Days of a declined request can be requested again. Lock the assistant before calling this. */
async function findOverlap(ctx: Ctx, absence: Absence & { assistantId: string; id?: string }) {
  const [overlap] = await ctx.db
    .select()
    .from(timeOff)
    .where(
      and(
        eq(timeOff.assistantId, absence.assistantId),
        absence.id ? ne(timeOff.id, absence.id) : undefined,
        not(isDeclinedTimeOff),
        lte(timeOff.startsOn, absence.endsOn),
        gte(timeOff.endsOn, absence.startsOn),
      ),
    );
  return overlap && `This overlaps the time off for ${formatAbsence(overlap)}`;
}

type TimeOffRequest = Absence & { assistantId: string; reason: string | null };

export function requestTimeOff(ctx: Ctx, request: TimeOffRequest) {
  return inTransaction(ctx, async (ctx) => {
    const assistant = await lockAssistant(ctx, request.assistantId);
    if (request.startsOn < (await todayOf(ctx, assistant))) {
      throw badInput({ startsOn: "Choose today or a later day" });
    }
    const overlap = await findOverlap(ctx, request);
    if (overlap) throw badInput({ startsOn: overlap });

    await notifyAdmins(ctx, "assistants", {
      type: "time_off_requested",
      title: `${assistant.name} requested time off`,
      message: formatAbsence(request),
      link: TIME_OFF_PATH,
    });
    return onlyRow(
      await ctx.db
        .insert(timeOff)
        .values({ ...request, requestedAt: ctx.clock.now() })
        .returning({ id: timeOff.id }),
    );
  });
}

export function decideTimeOff(ctx: Ctx, id: string, status: "approved" | "declined") {
  return inTransaction(ctx, async (ctx) => {
    const isIt = eq(timeOff.id, id);
    const request = foundRow(await ctx.db.select().from(timeOff).where(isIt), NO_SUCH_REQUEST);
    const { userId } = await lockAssistant(ctx, request.assistantId);
    const overlap = status === "approved" && (await findOverlap(ctx, request));
    if (overlap) throw new DomainError("CONFLICT", `${overlap}.`);

    const changed = await ctx.db
      .update(timeOff)
      .set({ status })
      .where(and(isIt, ne(timeOff.status, status)))
      .returning({ id: timeOff.id });
    if (changed.length === 0) return;
    if (status === "declined") await ctx.jobs.wake(ctx.db, SETTLE_TEAMS_JOB);
    await notifyUser(ctx, userId, {
      type: "time_off_decided",
      title: `Your time off was ${status}`,
      message: formatAbsence(request),
      link: href("/va/profile"),
    });
  });
}

/** Approved time off that has begun is history, and stays. */
export function withdrawTimeOff(ctx: Ctx, assistantId: string, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const assistant = await lockAssistant(ctx, assistantId);
    const request = foundRow(
      await ctx.db
        .delete(timeOff)
        .where(and(eq(timeOff.id, id), eq(timeOff.assistantId, assistantId)))
        .returning(),
      NO_SUCH_REQUEST,
    );
    if (request.status !== "approved") return;
    if (request.startsOn < (await todayOf(ctx, assistant))) {
      throw new DomainError(
        "CONFLICT",
        "This time off has already started, so it can’t be withdrawn.",
      );
    }
    await ctx.jobs.wake(ctx.db, SETTLE_TEAMS_JOB);
    await notifyAdmins(ctx, "assistants", {
      type: "time_off_withdrawn",
      title: `${assistant.name} withdrew a time off request`,
      message: formatAbsence(request),
      link: TIME_OFF_PATH,
    });
  });
}
