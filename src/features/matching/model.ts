import { href } from "react-router";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import { clientPath } from "~/features/clients/model";
import { addDays } from "~/platform/time/dates";

export const openSearchStatuses = ["searching", "shortlisted", "chosen"] as const;
export const searchStatuses = [...openSearchStatuses, "placed", "cancelled"] as const;
export type SearchStatus = (typeof searchStatuses)[number];

export const isOpen = (status: SearchStatus) => status !== "placed" && status !== "cancelled";

type HasStatus = { status: SearchStatus };

export const needsShortlist = ({ status }: HasStatus) => status === "searching";
export const awaitsChoice = ({ status }: HasStatus) => status === "shortlisted";
export const endedInPlacement = ({ status }: HasStatus) => status === "placed";
export const wasCanceled = ({ status }: HasStatus) => status === "cancelled";

export const askers = ["client", "owner"] as const;

/** The day of the process by which the site promises a shortlist. */
export const SHORTLIST_DAY = 8;
export const SHORTLIST_SIZE = 3;
export const HOLD_DAYS = 5;

/** Whether service ends before day 10 of a replacement whose search begins on that day. */
export function endsBeforeReplacement({ endsOn }: { endsOn: string | null }, dayZero: string) {
  return endsOn !== null && endsOn < addDays(dayZero, PROCESS_DAYS);
}

/** Limits that the forms and the server both hold to. */
export const searchLimits = {
  // 60 hours a week, the most that one assistant can offer.
  hoursPerMonth: 260,
  overlapHours: 8,
  notes: 5000,
  why: 300,
  reason: 1000,
  holdDays: 30,
} as const;

/** What a client needs of an assistant. */
export type Brief = {
  skills: string[];
  /** An assistant who lacks any of these tools or languages is outside the brief. */
  tools: string[];
  languages: string[];
  hoursPerMonth: number;
  overlapHours: number;
  timeZone: string;
  isUsOnly: boolean;
  notes: string;
};

export function briefOf(source: Brief): Brief {
  const { skills, tools, languages, hoursPerMonth, overlapHours, timeZone, isUsOnly, notes } =
    source;
  return { skills, tools, languages, hoursPerMonth, overlapHours, timeZone, isUsOnly, notes };
}

export const searchPath = (clientId: string) => href("/admin/crm/:clientId/search", { clientId });
export const offerPath = (clientId: string) => `${clientPath(clientId)}?agreement=offer`;
export const myPhotoPath = (photoId: string | null) =>
  photoId && href("/my/photos/:photoId", { photoId });
