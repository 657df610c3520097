import { Badge } from "~/ui/badge";
import type { Tone } from "~/ui/tone";
import type { WeekStatus } from "../../model";

const looks: Record<WeekStatus | "late", [string, Tone]> = {
  open: ["Not submitted", "neutral"],
  late: ["Late", "danger"],
  submitted: ["Submitted", "info"],
  returned: ["Returned", "warning"],
  approved: ["Approved", "success"],
};

export function WeekBadge({ status, isLate }: { status: WeekStatus; isLate: boolean }) {
  const [label, tone] = looks[isLate ? "late" : status];
  return <Badge tone={tone}>{label}</Badge>;
}
