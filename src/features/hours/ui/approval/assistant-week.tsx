import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import { ERASED } from "../../model";
import { EntryList } from "../week/entry-list";
import { type Entry, useWeek, type Week } from "../week/use-week";
import { WeekPanel } from "../week/week-panel";
import { AdjustDialog, ReturnDialog } from "./dialogs";
import { useApprove } from "./use-approve";

function Notices({ week }: { week: Week }) {
  const { assistantId, comment, status } = week;
  const weeks = useQuery(orpc.hours.weeks.list.queryOptions({ input: { assistantId } })).data;
  const unusual = weeks?.items.find(({ startsOn }) => startsOn === week.startsOn)?.unusual ?? [];
  return (
    <>
      {status === "submitted" && unusual.length > 0 && (
        <Notice tone="warning">{unusual.join(" · ")}</Notice>
      )}
      {comment && (
        <Notice tone="info">
          <span className="whitespace-pre-line">Returned with this comment: {comment}</span>
        </Notice>
      )}
    </>
  );
}

function Review({ week }: { week: Week }) {
  const [isReturning, setReturning] = useState(false);
  const [adjusting, setAdjusting] = useState<Entry | null>(null);
  const approve = useApprove();
  const isSubmitted = week.status === "submitted";
  const canApprove = isSubmitted || week.entries.some(({ isApproved }) => !isApproved);

  return (
    <>
      <WeekPanel
        week={week}
        notices={<Notices week={week} />}
        hint={
          week.status === "approved"
            ? "Approved time is locked. To correct it, adjust an entry below."
            : "Type 1:30, 1.5 or 90m to enter time for this assistant, who sees that you entered it."
        }
      >
        {isSubmitted && <Button onClick={() => setReturning(true)}>Return</Button>}
        {canApprove && (
          <Button
            variant="primary"
            disabled={approve.isPending}
            onClick={() => approve.mutate([week])}
          >
            Approve week
          </Button>
        )}
      </WeekPanel>
      <EntryList
        week={week}
        actionFor={(entry) =>
          entry.isApproved &&
          !entry.isCorrection &&
          entry.work !== ERASED && (
            <Button className="ml-2" onClick={() => setAdjusting(entry)}>
              Adjust
            </Button>
          )
        }
      />
      {isReturning && <ReturnDialog week={week} onClose={() => setReturning(false)} />}
      {adjusting && (
        <AdjustDialog
          week={week}
          entry={week.entries.find(({ id }) => id === adjusting.id) ?? adjusting}
          onClose={() => setAdjusting(null)}
        />
      )}
    </>
  );
}

/** An assistant's week as an admin sees it. */
export function AssistantWeek({ assistantId }: { assistantId: string }) {
  return (
    <Loaded query={useWeek(assistantId)} what="this assistant’s week">
      {(week) => <Review week={week} />}
    </Loaded>
  );
}
