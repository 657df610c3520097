import { Badge } from "~/ui/badge";
import type { Tone } from "~/ui/tone";
import { type InvoiceState, stateLabels } from "../../model";

const tones: Partial<Record<InvoiceState, Tone>> = {
  open: "info",
  part_paid: "warning",
  refund_due: "warning",
  overdue: "danger",
  paid: "success",
};

export function StateBadge({ state }: { state: InvoiceState }) {
  return <Badge tone={tones[state]}>{stateLabels[state]}</Badge>;
}
