import { CalendarPlus } from "lucide-react";
import { useState } from "react";
import { Button } from "~/ui/button";
import { ScheduleDialog } from "../calls/schedule-dialog";

export function ScheduleCallButton({ clientId }: { clientId?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <CalendarPlus /> Schedule Call
      </Button>
      {isOpen && <ScheduleDialog clientId={clientId} onClose={() => setOpen(false)} />}
    </>
  );
}
