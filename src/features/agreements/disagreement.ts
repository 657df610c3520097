import { type Stage, stageLabels } from "~/features/clients/model";
import { formatCalendarDate } from "~/platform/time/format";
import type { Pause } from "./schedule";
import type { ServiceState } from "./standing";

type Standing = { state: ServiceState; endsOn: string | null; pause: Pause | null };
type Disagreement = { message: string; remedy?: "pause" | "resume" | "end" };

/** Where her stage says one thing and her agreement another. The agreement decides what she pays. */
export function disagreementOf(
  stage: Stage,
  { state, endsOn, pause }: Standing,
): Disagreement | null {
  const but = `Her stage is ${stageLabels[stage]}, but her agreement`;
  if (stage === "churned") {
    if (endsOn) return { message: `${but} runs until ${formatCalendarDate(endsOn)}.` };
    const cost = state === "paused" ? "" : ", and she is still charged";
    return { message: `${but} has not been ended${cost}.`, remedy: "end" };
  }
  if (state === "paused") {
    if (stage === "paused") return null;
    return { message: `${but} is paused, so she is not charged.`, remedy: "resume" };
  }
  if (stage === "paused") {
    if (pause) return { message: `${but} runs until ${formatCalendarDate(pause.startsOn)}.` };
    return { message: `${but} is not paused, and she is still charged.`, remedy: "pause" };
  }
  return state === "active" && stage !== "active" ? { message: `${but} is running.` } : null;
}
