import { formatCalendarDate as day } from "~/platform/time/format";
import type { ServiceChange } from "./schemas";

/**
 * Returns a subject for the client's email, and a summary that also suits assistants and admins.
 */
export function describeChange(change: ServiceChange): { subject: string; summary: string } {
  switch (change.kind) {
    case "pause": {
      const until = change.resumesOn ? `, and resumes on ${day(change.resumesOn)}` : "";
      const summary = `Service is paused from ${day(change.startsOn)}${until}`;
      return { subject: "Your pause is confirmed", summary };
    }
    case "resume":
      return { subject: "Welcome back", summary: `Service resumes on ${day(change.resumesOn)}` };
    case "end":
      return {
        subject: "Your last day is confirmed",
        summary: `The last day of service is ${day(change.lastDay)}`,
      };
    case "call_off":
      return { subject: "Your plan is canceled", summary: "Service will not start" };
    case "take_back_pause":
      return { subject: "Your service will continue", summary: "The scheduled pause is canceled" };
    case "take_back_resume":
      return {
        subject: "Your service stays paused",
        summary: "Service stays paused until a new resume date is set",
      };
    case "take_back_end":
      return {
        subject: "Your service will continue",
        summary: "Service is no longer scheduled to end",
      };
  }
}
