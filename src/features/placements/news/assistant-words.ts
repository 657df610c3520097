// What an assistant is told. It never says why, nor who comes before or after.
import { formatCalendarDate as day } from "~/platform/time/format";
import type { Change } from "../lineup/compare-lineups";
import { describeDays, describeHours, describePauses } from "./staff-words";

export type AssistantNews = { type: string; title: string; message: string; isMailed: boolean };

export function assistantNewsOf(change: Change, client: string, today: string): AssistantNews {
  const { stint } = change;
  const { coversId, startsOn, endsOn } = stint;
  const doing = `${coversId ? "a stand-in for" : "working with"} ${client}`;
  const pauses = describePauses(stint, today);
  const paused = `${client}’s service is paused ${pauses}.`;
  const changed = { type: "placement_changed", isMailed: true };
  switch (change.kind) {
    case "added": {
      const when = `${startsOn > today ? "will be" : "are now"} ${doing}${describeDays(stint, today)}`;
      return {
        type: "new_client_assigned",
        title: "New client assigned",
        message: `You ${when}, for ${describeHours(stint, today)}.${pauses ? ` ${paused}` : ""}`,
        isMailed: true,
      };
    }
    case "called_off":
      return {
        type: "placement_ended",
        title: "A placement was canceled",
        // A stand-in may have other days with the same client, and keeps those.
        message: `You will not be ${doing}${coversId ? describeDays(change.was, today) : ""} after all.`,
        isMailed: true,
      };
    case "ended":
      return {
        type: "placement_ended",
        title: "A placement has ended",
        message: `You are no longer ${doing}.`,
        isMailed: !change.isAsPlanned,
      };
    case "first_day":
      return {
        ...changed,
        title: "Your first day has moved",
        message: `You start ${coversId ? "as a stand-in for" : "with"} ${client} on ${day(startsOn)}.`,
      };
    case "last_day": {
      if (!endsOn) {
        const message = `You are staying with ${client}, and no longer have a last day.`;
        return { ...changed, title: "Your placement continues", message };
      }
      const last = `Your last day ${coversId ? "as a stand-in for" : "with"} ${client} is ${day(endsOn)}.`;
      return {
        ...changed,
        title: "A placement is ending",
        message: `${last} Please update the client’s handbook and tasks before then.`,
      };
    }
    case "hours":
      return {
        ...changed,
        title: "Your hours have changed",
        message: `${coversId ? "As a stand-in for" : "With"} ${client}, you now have ${describeHours(stint, today)}.`,
        isMailed: false,
      };
    case "pauses":
      return {
        type: "service_changed",
        title: `${client}’s service is changing`,
        message: pauses ? paused : `None of your coming days with ${client} is paused.`,
        isMailed: false,
      };
  }
}
