import { BadgeCheck } from "lucide-react";
import { Badge, Dot } from "~/ui/badge";
import { Meter } from "~/ui/meter";
import type { Tone } from "~/ui/tone";
import {
  type AssistantStatus,
  assistantStatusLabels,
  utilizationOf,
  type Workload,
} from "../../model";

const statusTones: Partial<Record<AssistantStatus, Tone>> = {
  available: "success",
  busy: "warning",
};

export function StatusBadge({ status }: { status: AssistantStatus }) {
  const tone = statusTones[status] ?? "info";
  return (
    <Badge tone={tone}>
      <Dot tone={tone} /> {assistantStatusLabels[status]}
    </Badge>
  );
}

export function CertifiedBadge({ isCertified }: { isCertified: boolean }) {
  if (!isCertified) return null;
  return (
    <Badge>
      <BadgeCheck className="size-3.5" /> Certified
    </Badge>
  );
}

export function BadgeList({ items, whenEmpty }: { items: string[]; whenEmpty: string }) {
  if (items.length === 0) return <p className="text-ink-muted">{whenEmpty}</p>;
  return (
    <ul className="flex flex-wrap gap-1.5">
      {items.map((item, index) => (
        <li key={index} className="flex max-w-full">
          <Badge>{item}</Badge>
        </li>
      ))}
    </ul>
  );
}

export function formatUtilization(workload: Workload): string {
  const percent = utilizationOf(workload);
  return percent === null ? "No hours set" : `${percent}%`;
}

/** The bar, and beneath it the hours that it stands for. */
export function WorkloadBar({ placedHours, hoursPerWeek }: Workload) {
  const isOverbooked = placedHours > hoursPerWeek;
  return (
    <div className="grid gap-1">
      <Meter value={placedHours} max={hoursPerWeek} tone={isOverbooked ? "danger" : "success"} />
      <small>
        {hoursPerWeek > 0
          ? `${placedHours} of ${hoursPerWeek} h a week`
          : `${placedHours} h placed`}
        {isOverbooked && <b className="text-danger"> · Overbooked</b>}
      </small>
    </div>
  );
}
