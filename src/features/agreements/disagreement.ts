import { type Stage, stageLabels } from "~/features/clients/model";
import { formatCalendarDate } from "~/platform/time/format";
import type { Pause } from "./schedule";
import type { ServiceState } from "./standing";

type Standing = {
  state: ServiceState;
  isWaiting: boolean;
  endsOn: string | null;
  pause: Pause | null;
};
type Disagreement = { message: string; remedy?: "pause" | "resume" | "end" | "call_off" };

/** Describes a mismatch between the client's stage and agreement. Billing follows the agreement. */
export function disagreementOf(
  stage: Stage,
  { state, isWaiting, endsOn, pause }: Standing,
): Disagreement | null {
  const but = `The client’s stage is ${stageLabels[stage]}, but the agreement`;
  if (isWaiting) {
    const message = `${but} still starts if an assistant is placed.`;
    return stage === "churned" ? { message, remedy: "call_off" } : null;
  }
  if (stage === "churned") {
    if (endsOn) return { message: `${but} runs until ${formatCalendarDate(endsOn)}.` };
    const cost = state === "paused" ? "" : ", so billing continues";
    return { message: `${but} has not been ended${cost}.`, remedy: "end" };
  }
  if (state === "paused") {
    if (stage === "paused") return null;
    return { message: `${but} is paused, so nothing is billed.`, remedy: "resume" };
  }
  if (stage === "paused") {
    if (pause) return { message: `${but} runs until ${formatCalendarDate(pause.startsOn)}.` };
    return { message: `${but} is not paused, so billing continues.`, remedy: "pause" };
  }
  return state === "active" && stage !== "active" ? { message: `${but} is running.` } : null;
}
