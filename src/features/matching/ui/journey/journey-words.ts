import { agreementPath, isOffer } from "~/features/agreements/model";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import type { api, Output } from "~/platform/api/client";
import { countOf } from "~/platform/text-rules";
import { addDays, daysBetween } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { teamPath } from "~/features/placements/model";
import { offerPath, searchPath, SHORTLIST_DAY } from "../../model";

export type Journey = NonNullable<Output<typeof api.matching.getJourney>>;

/** "Mar 9" */
export const shortDate = (date: string) => formatCalendarDate(date).replace(/,.*/, "");

function when(date: string, today: string): string {
  return ["today", "tomorrow"][daysBetween(today, date)] ?? shortDate(date);
}

function due({ startsOn, today }: Journey, day: number): string {
  const date = addDays(startsOn, day);
  return date < today ? `Was due ${shortDate(date)}` : `Due ${when(date, today)}`;
}

function searchNote({ search, assistant, testsSet, testsScored }: Journey): string {
  if (!search) return assistant ? "Assigned manually" : "Not started";
  if (search.status === "searching" && search.declinedAt)
    return "Client declined the last shortlist";
  if (testsSet > 0) return `${testsScored} of ${countOf(testsSet, "test task")} scored`;
  return search.status === "searching" ? "In progress, no test tasks yet" : "No test tasks";
}

function shortlistNote(journey: Journey): string {
  const { search, assistant, interviewsAsked } = journey;
  const chosenName = assistant?.name ?? search?.chosenName;
  if (chosenName) return chosenName;
  if (search?.status !== "shortlisted") {
    return search?.declinedAt ? "New shortlist needed" : due(journey, SHORTLIST_DAY);
  }
  if (!search.holdsUntil) return "The hold has expired";
  return interviewsAsked > 0
    ? `${countOf(interviewsAsked, "interview")} requested`
    : "Client is choosing";
}

function startNote(journey: Journey): string {
  const { assistant, plan, today } = journey;
  if (isOffer(plan)) return "Offer sent";
  if (!assistant) return due(journey, PROCESS_DAYS);
  return assistant.startsOn < today
    ? `Started ${shortDate(assistant.startsOn)}`
    : `Starts ${when(assistant.startsOn, today)}`;
}

export function milestonesOf(journey: Journey) {
  const { search, assistant, startsOn, beganWithCall, today } = journey;
  const formerName = search?.formerName;
  const origin = beganWithCall ? "Assessment held" : "Journey started";
  const replacement =
    search?.askedBy === "client" ? "Replacement requested" : "Replacement started";
  const isShortlisted = Boolean(assistant) || (search !== null && search.status !== "searching");
  return [
    {
      name: formerName ? replacement : origin,
      note: formerName ? `Replacing ${formerName}` : formatCalendarDate(startsOn),
      isDone: true,
    },
    { name: "Talent search", note: searchNote(journey), isDone: isShortlisted },
    { name: "Top three", note: shortlistNote(journey), isDone: isShortlisted },
    {
      name: formerName ? "Handover" : "Onboarding",
      note: startNote(journey),
      isDone: assistant !== null && assistant.startsOn <= today,
    },
  ];
}

/** The promise that is still to be kept, and the day of the process on which it falls. */
export function openPromiseOf({ search, assistant }: Journey) {
  if (assistant) return null;
  return search?.shortlistedAt
    ? { promise: "Start", day: PROCESS_DAYS }
    : { promise: "Shortlist", day: SHORTLIST_DAY };
}

/** What the admin does next. */
export function nextStepOf(
  { search, plan, assistant }: Journey,
  clientId: string,
  mayOffer: boolean,
) {
  const inSearch = (label: string) => ({ label, to: searchPath(clientId) });
  if (search?.status === "searching") return inSearch("Continue the search");
  if (search?.status === "shortlisted") return inSearch("Review shortlist");
  if (!search && !assistant) return inSearch("Start the search");
  if (isOffer(plan)) return { label: "See the offer", to: agreementPath(clientId) };
  if (!plan && !search?.formerName) {
    return mayOffer
      ? { label: "Write an offer", to: offerPath(clientId) }
      : { label: "Waiting for an offer", to: agreementPath(clientId) };
  }
  return { label: "Open the checklist", to: teamPath(clientId) };
}
