import { asc, eq } from "drizzle-orm";
import { myPageLink } from "~/features/clients/index.server";
import { clients } from "~/features/clients/tables.server";
import { answerCheckIn } from "~/features/placements/check-ins/answer.server";
import { askDueCheckIns } from "~/features/placements/check-ins/ask.server";
import { checkIns } from "~/features/placements/check-ins/tables.server";
import { arrangeCover } from "~/features/placements/cover/arrange-cover.server";
import { listAffected, listStandIns } from "~/features/placements/cover/queries.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { addMs, DAY_MS, HOUR_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { asOf, cycle } from "./time-travel.server";

/** The client whose own page the demo opens. */
const SHOWN_BUSINESS = "Weiss & Field";
const WEEKS_ASKED = 6;

const answers = [
  { score: 5, comment: "I have not opened my inbox before ten all month." },
  { score: 4, comment: null },
  { score: 5, comment: "My assistant sees what is coming before I do." },
  { score: 5, comment: null },
  { score: 4, comment: "Very good. I would like the weekly summary a day sooner." },
];
const lowAnswer = {
  score: 2,
  comment: "Two customer replies went out late last week, and I heard it from the customers.",
};

async function addCheckIns(ctx: StaffCtx) {
  // At this hour it is day for most of the sample's clients.
  const yesterday = new Date(`${dateIn(addMs(ctx.clock.now(), -DAY_MS), "UTC")}T17:00:00Z`);
  for (let weeks = WEEKS_ASKED; weeks >= 0; weeks--) {
    await askDueCheckIns(asOf(ctx, addMs(yesterday, -weeks * 7 * DAY_MS)));
  }

  const asked = await ctx.db
    .select({ id: checkIns.id, askedAt: checkIns.askedAt, business: clients.businessName })
    .from(checkIns)
    .innerJoin(clients, eq(clients.id, checkIns.clientId))
    .orderBy(asc(checkIns.askedAt), asc(clients.businessName));
  const unanswered = asked.findLast(({ business }) => business === SHOWN_BUSINESS);
  const low = asked.findLast(({ business }) => business !== SHOWN_BUSINESS);
  for (const [place, checkIn] of asked.entries()) {
    if (checkIn === unanswered) continue;
    const answer = checkIn === low ? lowAnswer : cycle(answers, place);
    const soonAfter = asOf(ctx, addMs(checkIn.askedAt, 2 * HOUR_MS));
    await answerCheckIn(soonAfter, eq(checkIns.id, checkIn.id), answer);
  }
}

/** One client is given a stand-in. The rest are left for the owner to arrange. */
async function addCover(ctx: StaffCtx) {
  const affected = (await listAffected(ctx)).find(
    ({ isApproved, businessName }) => isApproved && businessName === SHOWN_BUSINESS,
  );
  if (!affected) return;
  const free = (await listStandIns(ctx, affected))
    .map((assistant) => ({
      ...assistant,
      freeHours: assistant.hoursPerWeek - assistant.placedHours,
    }))
    .find(({ freeHours }) => freeHours > 0);
  if (!free) return;
  const hoursPerWeek = Math.min(free.freeHours, affected.hoursPerWeek);
  await arrangeCover(ctx, { ...affected, standIn: { assistantId: free.id, hoursPerWeek } });
}

export async function addSampleCheckIns(ctx: StaffCtx): Promise<void> {
  await addCheckIns(ctx);
  await addCover(ctx);
}

export async function sampleClientPageLink(ctx: Ctx): Promise<string> {
  const isShown = eq(clients.businessName, SHOWN_BUSINESS);
  return myPageLink(ctx, onlyRow(await ctx.db.select().from(clients).where(isShown)).id);
}
