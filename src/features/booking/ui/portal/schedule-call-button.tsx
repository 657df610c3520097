import { CalendarPlus } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { Stage } from "~/features/clients/model";
import { Button } from "~/ui/button";
import type { CallKind } from "../../model";

const ScheduleDialog = lazy(async () => ({
  default: (await import("../calls/schedule-dialog")).ScheduleDialog,
}));

/** The call to suggest for a client who is past the assessment. */
const usualKinds: Partial<Record<Stage, CallKind>> = {
  assessment_completed: "interview",
  onboarding: "onboarding",
  active: "check_in",
  paused: "check_in",
};

export function ScheduleCallButton({ client }: { client?: { id: string; stage: Stage } }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <CalendarPlus /> Schedule Call
      </Button>
      <Suspense>
        {isOpen && (
          <ScheduleDialog
            clientId={client?.id}
            kind={client && usualKinds[client.stage]}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
