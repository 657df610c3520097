import type { api, Output } from "~/platform/api/client";
import { Badge } from "~/ui/badge";
import type { Tone } from "~/ui/tone";
import { type CallStatus, callStatusLabels } from "../../model";

export type CallSummary = Output<typeof api.booking.calls.move>;

export const callTones: Record<CallStatus, Tone> = {
  booked: "info",
  held: "success",
  no_show: "danger",
  cancelled: "neutral",
};

export function CallStatusBadge({ status }: { status: CallStatus }) {
  return <Badge tone={callTones[status]}>{callStatusLabels[status]}</Badge>;
}
