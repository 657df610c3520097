import { formatCalendarDate as day } from "~/platform/time/format";
import type { ServiceChange } from "./schemas";

/** A headline for the client, and a sentence that is true for her, her assistant and the owner. */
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
      return { subject: "Your plan is called off", summary: "Service will not start" };
    case "take_back_pause":
      return { subject: "Your service carries on", summary: "The planned pause is off" };
    case "take_back_resume":
      return {
        subject: "Your pause carries on",
        summary: "Service stays paused until a new day is set",
      };
    case "take_back_end":
      return { subject: "Your service carries on", summary: "The planned end is off" };
  }
}
