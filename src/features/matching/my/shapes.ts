import { z } from "zod";
import { callKinds, callStatuses } from "~/features/booking/model";

/** What she is waiting for, or what waits for her. */
const steps = [
  "book_call",
  "await_call",
  "await_shortlist",
  "choose",
  "await_offer",
  "accept_offer",
  "await_start",
  "working",
  "no_assistant",
  "search_canceled",
  "ended",
] as const;
export type Step = (typeof steps)[number];

const date = z.string();

/** All that a client may know of her search. It holds no notes, pay, scores or contact details. */
export const myJourneyShape = z.object({
  step: z.enum(steps),
  today: date,
  timeline: z
    .object({
      startsOn: date,
      day: z.int(),
      beganWithCall: z.boolean(),
      shortlistDueOn: date,
      shortlistedOn: date.nullable(),
      firstDayDueOn: date,
      firstDayOn: date.nullable(),
      chosenName: z.string().nullable(),
      /** Set while an assistant is being replaced. */
      replacesName: z.string().nullable(),
      /** Whether the client asked for the replacement, rather than the agency starting it. */
      wasAskedFor: z.boolean(),
      hasDeclined: z.boolean(),
    })
    .nullable(),
  calls: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(callKinds),
      status: z.enum(callStatuses),
      startsAt: z.date(),
      /** It is too late to join it. */
      hasPassed: z.boolean(),
      /** Where she can join, move or cancel it. */
      path: z.string(),
    }),
  ),
  candidates: z.array(
    z.object({
      assistantId: z.string(),
      name: z.string(),
      photoUrl: z.string().nullable(),
      bio: z.string(),
      skills: z.array(z.string()),
      tools: z.array(z.string()),
      languages: z.array(z.string()),
      certifications: z.array(z.string()),
      hasSignedNda: z.boolean(),
      why: z.string(),
      regionLabel: z.string().nullable(),
      /** Of her own working day, 9 to 5. */
      overlapHours: z.number().nullable(),
      hasAskedForInterview: z.boolean(),
      isChosen: z.boolean(),
    }),
  ),
  holdsUntil: date.nullable(),
  /** Set where choosing is final, because no offer follows: the day on which her choice starts. */
  choiceStartsOn: date.nullable(),
  /** Those of her assistants whom she can ask us to replace. None while a search is open, or service is about to end. */
  replaceable: z.array(z.object({ assistantId: z.string(), name: z.string() })),
});
