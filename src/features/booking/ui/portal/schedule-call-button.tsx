import { CalendarPlus } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Button } from "~/ui/button";

const ScheduleDialog = lazy(async () => ({
  default: (await import("../calls/schedule-dialog")).ScheduleDialog,
}));

export function ScheduleCallButton({ clientId }: { clientId?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <CalendarPlus /> Schedule Call
      </Button>
      <Suspense>
        {isOpen && <ScheduleDialog clientId={clientId} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
