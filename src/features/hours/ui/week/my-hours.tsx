import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Button, IconButton } from "~/ui/button";
import { readDraft } from "~/ui/drafts";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import type { WeekStatus } from "../../model";
import { useStartTimer, useTimerQuery, withProblemToast } from "../timer/use-timer";
import { EntryList } from "./entry-list";
import { OwedWeeks } from "./owed-weeks";
import { type Entry, sheetDraftOf, useWeek, type Week } from "./use-week";
import { WeekPanel } from "./week-panel";

const howToType =
  "Type 1:30, 1.5 or 90m. Each cell saves when you leave it. Press Escape to undo your typing.";
const hints: Record<WeekStatus, string> = {
  open: howToType,
  returned: howToType,
  submitted: "Waiting for approval. If you change anything, submit the week again.",
  approved:
    "Approved time is locked, and you can still add later time. If an entry is wrong, ask the agency to adjust it.",
};

function SubmitButton({ week }: { week: Week }) {
  const submit = useMutation({
    ...withProblemToast,
    mutationFn: async () => {
      // The cell that the assistant just left is saved before this runs, but its draft clears a moment later.
      await new Promise((resolve) => setTimeout(resolve));
      if (readDraft(sheetDraftOf(week)))
        return void toast.error("A cell in the weekly sheet is not saved yet.");
      await api.hours.weeks.submit({ startsOn: week.startsOn });
      toast.success("Week submitted");
    },
  });
  if (week.status === "submitted" || week.status === "approved") return null;
  return (
    <Button variant="primary" disabled={submit.isPending} onClick={() => submit.mutate()}>
      Submit week
    </Button>
  );
}

function ContinueButton({ entry }: { entry: Entry }) {
  const start = useStartTimer();
  const canLogToday = useTimerQuery().data?.choices.some(({ work }) => work === entry.work);
  if (!canLogToday || entry.kind === "adjustment") return null;
  const { work, workName, taskId, note } = entry;
  return (
    <IconButton
      label={`Continue ${note || "work"} for ${workName}`}
      className="max-md:hidden"
      onClick={() => start.mutate({ work, taskId, note })}
    >
      <Play />
    </IconButton>
  );
}

export function MyHours() {
  return (
    <Loaded query={useWeek()} what="your week">
      {(week) => (
        <>
          <OwedWeeks week={week} />
          <WeekPanel
            week={week}
            hint={hints[week.status]}
            notices={
              week.status === "returned" && (
                <Notice tone="warning">
                  <span className="whitespace-pre-line">Returned to you: {week.comment}</span>
                </Notice>
              )
            }
          >
            <SubmitButton week={week} />
          </WeekPanel>
          <EntryList week={week} actionFor={(entry) => <ContinueButton entry={entry} />} />
        </>
      )}
    </Loaded>
  );
}
