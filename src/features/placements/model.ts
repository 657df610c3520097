import { href } from "react-router";
import { clientPath } from "~/features/clients/model";
import { countOf } from "~/platform/text-rules";

/**
 * A held placement reserves an assistant's hours for a client who has not chosen yet. A shelved one
 * has no days, because something else ends first, and comes back if that is undone.
 */
export const placementStatuses = ["held", "active", "ended", "shelved"] as const;

type HasStatus = { status: (typeof placementStatuses)[number] };

export const isHold = ({ status }: HasStatus) => status === "held";
export const isActive = ({ status }: HasStatus) => status === "active";

export const ASSISTANTS_PER_CLIENT = 2;

type Booked = { name: string; hoursPerWeek: number; placedHours: number };

/**
 * Returns why `addedHours` more each week would overbook the assistant, or null if it would not.
 */
export function overbookingOf(assistant: Booked, addedHours: number): string | null {
  const { name, hoursPerWeek, placedHours } = assistant;
  const total = placedHours + addedHours;
  if (!(addedHours > 0 && total > hoursPerWeek)) return null;
  return hoursPerWeek === 0
    ? `${name} has not set their weekly hours.`
    : `This would overbook ${name}: ${total} hours a week placed, with only ${hoursPerWeek} available.`;
}

type Member = { id: string; status: string; coversId: string | null; replacesId: string | null };

/** Those who count toward a client's limit: no stand-in, and no one whose successor is named. */
export function lastingOf<P extends Member>(placements: P[]): P[] {
  const own = placements.filter(({ status, coversId }) => status === "active" && !coversId);
  return own.filter(({ id }) => !own.some(({ replacesId }) => replacesId === id));
}

export const myClientPath = (clientId: string) => href("/va/clients/:clientId", { clientId });

export const handoverPath = (clientId: string, reader: "assistant" | "agency") =>
  reader === "assistant"
    ? href("/va/clients/:clientId/handover", { clientId })
    : href("/admin/crm/:clientId/handover", { clientId });

export const teamPath = (clientId: string) => `${clientPath(clientId)}?tab=assignment`;

export const weekly = (hours: number) => `${countOf(hours, "hour")} a week`;
