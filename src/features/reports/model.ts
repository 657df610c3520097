import { href } from "react-router";
import { type WorkKind, workKindLabels } from "~/features/workspace/model";
import { addDays, type DateRange } from "~/platform/time/dates";

/** Limits that the forms and the server both hold to. */
export const reportLimits = { line: 1000, note: 3000 } as const;

/** Work that was never reported goes into the next daily report, for this many days. */
export const CATCH_UP_DAYS = 7;

/** The first day on which a period's assistants are asked for their note. */
export const asksOn = ({ endsOn }: DateRange) => addDays(endsOn, -3);
/** Two whole days are left after a period, for late time and the note. */
export const sendsOn = ({ endsOn }: DateRange) => addDays(endsOn, 3);
/** A period that ended longer ago is no news, so downtime or an upgrade sends no flood. */
export const SENDS_WITHIN_DAYS = 14;

export const periodStages = ["running", "closing", "complete"] as const;

export function stageOn(period: DateRange, today: string): (typeof periodStages)[number] {
  if (today <= period.endsOn) return "running";
  return today < sendsOn(period) ? "closing" : "complete";
}

export const kindLabel = (kind: WorkKind | null) =>
  kind ? workKindLabels[kind] : "No task or kind of work";

/** What the Hours page calls time that has no task and no note. */
export const GENERAL_SUPPORT = "General support";

/** A daily report is known by its id, and a period's by its first day. */
export const myReportPath = (id: string) => href("/my/reports/:id", { id });
