import type { ComponentProps } from "react";
import { overbookingOf } from "~/features/placements/model";
import { Checkbox } from "~/ui/field";
import { Notice } from "~/ui/notice";
import type { OpenSearch, Ranked } from "./types";

type OverbookingProps = ComponentProps<"input"> & { search: OpenSearch; people: Ranked[] };

/** Says whom a hold would overbook, and asks the admin to confirm. Shows nothing if all fit. */
export function Overbooking({ search, people, ...checkbox }: OverbookingProps) {
  const warnings = people
    .filter(({ heldHours }) => heldHours < search.hoursPerWeek)
    .flatMap((assistant) => overbookingOf(assistant, search.hoursPerWeek) ?? []);
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      {warnings.join(" ")}
      <Checkbox label="Hold the hours anyway" {...checkbox} />
    </Notice>
  );
}
