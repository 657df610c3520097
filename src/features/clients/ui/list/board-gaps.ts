import type { Stage } from "../../model";
import type { Place } from "./board-moves";

export const gapId = ({ stage, belowId }: Place) => `${stage} ${belowId ?? ""}`;

export function placeOf(gap: string): Place {
  const [stage, belowId] = gap.split(" ");
  return { stage: stage as Stage, belowId: belowId || null };
}
