import { and, desc, eq, exists, isNotNull } from "drizzle-orm";
import { isOffer, isRunning } from "~/features/agreements/model";
import { getAssistant, openPhoto } from "~/features/assistants/index.server";
import { regionLabels } from "~/features/assistants/model";
import { assistantPhotos } from "~/features/assistants/tables.server";
import { callPath, isBooked } from "~/features/booking/model";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import { isStandingCall } from "~/features/booking/scopes.server";
import { calls } from "~/features/booking/tables.server";
import { hasSignedNda } from "~/features/papers/index.server";
import { lastingOf } from "~/features/placements/model";
import type { ClientCtx } from "~/platform/context.server";
import { addDays } from "~/platform/time/dates";
import { addMs, HOUR_MS } from "~/platform/time/durations";
import { loadJourney } from "../journey/journey.server";
import { endsBeforeReplacement, isOpen, myPhotoPath, SHORTLIST_DAY } from "../model";
import { overlapFrom } from "../ranking/overlap";
import { isOpenSearch } from "../scopes.server";
import type { Search } from "../search/lock-search.server";
import { expectedFirstDay } from "../search/queries.server";
import { shortlistOf } from "../search/shortlist.server";
import { needsNoOffer, usualFirstDay } from "../start/place-chosen.server";
import { candidates, searches } from "../tables.server";
import type { Step } from "./shapes";

const CALLS_SHOWN = 20;
/** A call may start late or run long. */
const OVERRUN_MS = 2 * HOUR_MS;

type Journey = Awaited<ReturnType<typeof loadJourney>>;

function stepOf(journey: Journey, hasCallBooked: boolean): Step {
  const { search, current, team, clock, stage } = journey;
  if (search?.status === "shortlisted") return "choose";
  if (isOffer(current)) return "accept_offer";
  if (search?.status === "chosen") return "await_offer";
  if (search?.status === "searching") return "await_shortlist";
  const isComing = lastingOf(team).some((one) => one.isUpcoming);
  if (isComing && (search || team.every((one) => one.isUpcoming))) return "await_start";
  if (team.some((one) => !one.isUpcoming)) return "working";
  if (clock) return "await_shortlist";
  if (current) return "no_assistant";
  if (hasCallBooked) return "await_call";
  if (["active", "paused", "churned"].includes(stage)) return "ended";
  return journey.wasCalledOff ? "search_canceled" : "book_call";
}

async function listCandidates(ctx: ClientCtx, search: Search, today: string) {
  const overlapOf = overlapFrom(search.timeZone, expectedFirstDay(search, today));
  const listed = [];
  for (const { id, why, interviewAskedAt } of await shortlistOf(ctx, search)) {
    const assistant = await getAssistant(ctx, id);
    listed.push({
      assistantId: id,
      name: assistant.name,
      photoUrl: myPhotoPath(assistant.photoId),
      bio: assistant.bio,
      skills: assistant.skills,
      tools: assistant.tools,
      languages: assistant.languages,
      certifications: assistant.certifications,
      hasSignedNda: await hasSignedNda(ctx, id),
      why: why ?? "",
      regionLabel: assistant.region && regionLabels[assistant.region],
      overlapHours: overlapOf(assistant)?.hours ?? null,
      hasAskedForInterview: interviewAskedAt !== null,
      isChosen: id === search.chosenAssistantId,
    });
  }
  return listed;
}

export async function getMyJourney(ctx: ClientCtx) {
  const journey = await loadJourney(ctx, ctx.clientId);
  const { clock, search, team, current, today } = journey;
  const open = search && isOpen(search.status) ? search : null;
  const terms = open && {
    team,
    search: open,
    today,
    agreement: isRunning(current) ? current : null,
  };
  const clientCalls = await ctx.db
    .select()
    .from(calls)
    .where(and(eq(calls.clientId, ctx.clientId), isStandingCall))
    .orderBy(desc(calls.startsAt))
    .limit(CALLS_SHOWN);
  const hasCallBooked = clientCalls.some((call) => call.kind === "assessment" && isBooked(call));
  const isTooLate = isRunning(current) && endsBeforeReplacement(current, today);

  return {
    step: stepOf(journey, hasCallBooked),
    today,
    timeline: clock && {
      ...clock,
      shortlistDueOn: addDays(clock.startsOn, SHORTLIST_DAY),
      shortlistedOn: search?.shortlistedOn ?? null,
      firstDayDueOn: addDays(clock.startsOn, PROCESS_DAYS),
      firstDayOn: (search ? search.firstDayOn : team[0]?.startsOn) ?? null,
      chosenName: (search ? search.chosenName : team[0]?.assistantName) ?? null,
      replacesName: search?.formerName ?? null,
      wasAskedFor: search?.askedBy === "client",
      hasDeclined: search?.status === "searching" && search.declinedAt !== null,
    },
    calls: clientCalls.toReversed().map((call) => ({
      ...call,
      path: callPath(call.token),
      hasPassed: addMs(call.endsAt, OVERRUN_MS) < ctx.clock.now(),
    })),
    candidates: open ? await listCandidates(ctx, open, today) : [],
    holdsUntil: open?.holdsUntil ?? null,
    choiceStartsOn: terms && needsNoOffer(terms) ? usualFirstDay(terms) : null,
    replaceable: (open || isTooLate ? [] : lastingOf(team)).map((one) => ({
      assistantId: one.assistantId,
      name: one.assistantName,
    })),
  };
}

/** A client may see a candidate's photo for as long as the candidate is on the shortlist. */
export async function getMyPhoto(ctx: ClientCtx, photoId: string): Promise<File> {
  const { db, clientId } = ctx;
  const onShortlist = db
    .select({ id: searches.id })
    .from(searches)
    .innerJoin(candidates, eq(candidates.searchId, searches.id))
    .where(
      and(
        eq(searches.clientId, clientId),
        isOpenSearch,
        isNotNull(candidates.position),
        eq(candidates.assistantId, assistantPhotos.assistantId),
      ),
    );
  return openPhoto(
    ctx,
    await db
      .select({ fileId: assistantPhotos.fileId })
      .from(assistantPhotos)
      .where(and(eq(assistantPhotos.id, photoId), exists(onShortlist))),
  );
}
