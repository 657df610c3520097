import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { addDays } from "~/platform/time/dates";
import { Button, IconButton } from "~/ui/button";
import { Panel, PanelHeader } from "~/ui/panel";
import { formatDays } from "../../model";
import { useDateParam, type Week } from "./use-week";
import { WeekBadge } from "./week-badge";
import { WeekSheet } from "./week-sheet";

type WeekPanelProps = { week: Week; notices: ReactNode; hint: string; children: ReactNode };

/** `children` are the buttons that move the week on. */
export function WeekPanel({ week, notices, hint, children }: WeekPanelProps) {
  const [, setDate] = useDateParam("week");
  const isPresent = week.startsOn <= week.today && week.today <= week.endsOn;
  return (
    <Panel>
      <PanelHeader title={formatDays(week)} note={<WeekBadge {...week} />}>
        {!isPresent && <Button onClick={() => setDate(null)}>This week</Button>}
        <div className="flex max-sm:-mr-3">
          <IconButton label="Previous week" onClick={() => setDate(addDays(week.startsOn, -7))}>
            <ChevronLeft />
          </IconButton>
          <IconButton
            label="Next week"
            disabled={week.endsOn >= week.today}
            onClick={() => setDate(addDays(week.startsOn, 7))}
          >
            <ChevronRight />
          </IconButton>
        </div>
      </PanelHeader>
      <div className="grid gap-2 px-4 pb-3 empty:hidden">{notices}</div>
      <WeekSheet key={week.assistantId + week.startsOn} week={week} />
      <div className="flex flex-wrap items-center gap-2 border-t px-4 py-3 max-md:*:grow">
        <small className="flex-[1_1_18rem]">{hint}</small>
        {children}
      </div>
    </Panel>
  );
}
