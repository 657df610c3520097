import { and, eq, lt } from "drizzle-orm";
import { Temporal } from "temporal-polyfill";
import type { StaffCtx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { addDays, earlierOf, laterOf } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import { entryFormValues } from "../form-values";
import { totalMinutes } from "../model";
import { type EntryInput, entrySchema } from "../schemas";
import { timeEntries, timers } from "../tables.server";
import { markWeeksChanged } from "../weeks/change-week.server";
import { lockWorker, type Worker } from "../worker.server";
import { checkDay, recordTime, notifyOfRemoval } from "./record-time.server";
import type { When } from "./rows.server";
import { checkWork, workIdOf } from "./work.server";

function whenOf({ workedOn, duration, from, to }: EntryInput, timeZone: string): When {
  if (!from && !to) {
    if (!duration) throw badInput({ duration: "Enter a duration, or a start and an end" });
    return { workedOn, minutes: duration };
  }
  if (!from) throw badInput({ from: "Enter a start time" });
  if (!to) throw badInput({ to: "Enter an end time" });

  const at = (date: string, time: string) =>
    new Date(
      Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(timeZone).epochMilliseconds,
    );
  const startsAt = at(workedOn, from);
  const endsAt = at(addDays(workedOn, to < from ? 1 : 0), to);
  if (endsAt <= startsAt) throw badInput({ to: "Enter an end time after the start time" });
  return { startsAt, endsAt };
}

async function addFor(ctx: StaffCtx, worker: Worker, input: EntryInput, keptId?: string) {
  const { workedOn } = input;
  checkDay(ctx, worker, workedOn);
  const when = whenOf(input, worker.zones.assistant);
  const isTimed = "startsAt" in when;
  if (isTimed) {
    if (when.endsAt > ctx.clock.now()) throw badInput({ to: "That time is in the future" });
    const ranThen = and(eq(timers.assistantId, worker.id), lt(timers.startedAt, when.endsAt));
    if (await ctx.db.$count(timers, ranThen)) {
      throw badInput({ to: "This overlaps the running timer. Stop the timer first" });
    }
  }

  // A placement's dates are in the agency's time zone, and the assistant's date may differ by a
  // day.
  const agencyOn = isTimed ? dateIn(when.startsAt, worker.zones.agency) : workedOn;
  const days = { startsOn: earlierOf(workedOn, agencyOn), endsOn: laterOf(workedOn, agencyOn) };
  const work = await checkWork(ctx, worker, input, days);
  const rows = await recordTime(
    ctx,
    worker,
    { ...work, ...when, keptId },
    isTimed ? "to" : "duration",
  );
  return { id: onlyRow(rows).id };
}

export function addEntry(ctx: StaffCtx, assistantId: string, input: EntryInput) {
  return inTransaction(ctx, async (ctx) => addFor(ctx, await lockWorker(ctx, assistantId), input));
}

/** `isPart` picks all the rows of the entry. */
export async function findEntry(ctx: StaffCtx, worker: Worker, id: string) {
  const ofAssistant = eq(timeEntries.assistantId, worker.id);
  const first = foundRow(
    await ctx.db
      .select()
      .from(timeEntries)
      .where(and(ofAssistant, eq(timeEntries.id, id))),
    "This entry has been changed or deleted.",
  );
  const { workedOn, wholeId } = first;
  const isPart = and(
    ofAssistant,
    eq(timeEntries.workedOn, workedOn),
    eq(timeEntries.wholeId, wholeId),
  );
  return { first, isPart };
}

async function removeFor(ctx: StaffCtx, worker: Worker, id: string) {
  const { first, isPart } = await findEntry(ctx, worker, id);
  if (first.approvedAt) {
    throw new DomainError("CONFLICT", "Approved time is locked. An admin can adjust it.");
  }
  const parts = await ctx.db.delete(timeEntries).where(isPart).returning();
  const inOrder = parts.toSorted((a, b) => Number(a.startsAt) - Number(b.startsAt));
  return {
    ...first,
    work: workIdOf(first),
    minutes: totalMinutes(parts),
    startsAt: inOrder[0]?.startsAt ?? null,
    endsAt: inOrder.at(-1)?.endsAt ?? null,
  };
}

/** The entry is made again, since its new times may fall on other days. */
export function editEntry(ctx: StaffCtx, assistantId: string, id: string, edit: Edit) {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    const former = await removeFor(ctx, worker, id);
    const input = applyEdit(entrySchema, entryFormValues(former, worker.zones.assistant), edit);
    // Times that a colleague has entered since would otherwise outrank the typed duration.
    const times = edit.changes.duration ? { from: null, to: null } : {};
    const entry = await addFor(ctx, worker, { ...input, ...times }, former.wholeId);
    await markWeeksChanged(ctx, worker, [former.workedOn]);
    return entry;
  });
}

export function deleteEntry(ctx: StaffCtx, assistantId: string, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    const { workedOn } = await removeFor(ctx, worker, id);
    await markWeeksChanged(ctx, worker, [workedOn]);
    await notifyOfRemoval(ctx, worker, workedOn);
  });
}
