import { useMutation } from "@tanstack/react-query";
import { Play, Square } from "lucide-react";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { ActionSelect } from "~/ui/action-select";
import { Button } from "~/ui/button";
import { readDraft, writeDraft } from "~/ui/drafts";
import { Field, Input } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { timeLimits, TRAINING } from "../../model";
import { taskLabels, workLabels } from "../week/work-options";
import { StopTimer } from "./stop-timer";
import {
  type RunningTimer,
  type Timer,
  useElapsed,
  useStartTimer,
  useTimerQuery,
  withProblemToast,
} from "./use-timer";

type Details = { work: string; taskId: string | null; note: string };

const DRAFT = "hours.timer";
const NO_TASK = "none";

function Clock({ running }: { running: RunningTimer }) {
  return <span className="text-accent">{useElapsed(running).clock}</span>;
}

function TimerForm({ timer: { running, choices, timeZone } }: { timer: Timer }) {
  const [edits, setEdits] = useState(() => (running ? null : (readDraft(DRAFT) as Details | null)));
  const start = useStartTimer();
  const describe = useMutation(orpc.hours.timer.describe.mutationOptions(withProblemToast));
  const blank = { work: choices[0]?.work ?? TRAINING, taskId: null, note: "" };
  const { work, taskId, note } = edits ?? running ?? blank;
  const tasks = taskLabels(choices, work, taskId);

  function edit(changes: Partial<Details>): Details {
    const details = { work, taskId, note, ...changes };
    setEdits(details);
    if (!running) writeDraft(DRAFT, details);
    return details;
  }
  function save(details: Details) {
    if (running) describe.mutate(details);
  }

  return (
    <form
      className="grid grid-cols-2 items-end gap-3 p-4 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)_minmax(0,1fr)_auto]"
      onSubmit={(event) => {
        event.preventDefault();
        if (running) {
          save({ work, taskId, note });
          return;
        }
        // The next timer starts from the same client, with nothing said yet.
        writeDraft(DRAFT, { ...blank, work });
        start.mutate({ work, taskId, note }, { onError: () => edit({}) });
      }}
    >
      <Field label="What are you working on?" className="max-lg:col-span-full">
        <Input
          value={note}
          maxLength={timeLimits.note}
          placeholder="Your client can read this"
          onChange={({ target }) => edit({ note: target.value })}
          onBlur={() => note !== running?.note && save({ work, taskId, note })}
        />
      </Field>
      <Field label="For">
        <ActionSelect
          value={work}
          labels={workLabels(choices, running)}
          onChoose={(chosen) => save(edit({ work: chosen, taskId: null }))}
        />
      </Field>
      <Field label="Task">
        <ActionSelect
          value={taskId ?? NO_TASK}
          labels={{ [NO_TASK]: "No task", ...tasks }}
          disabled={Object.keys(tasks).length === 0}
          onChoose={(chosen) => save(edit({ taskId: chosen === NO_TASK ? null : chosen }))}
        />
      </Field>
      <div className="flex items-center gap-4 max-lg:col-span-full">
        <p className="figure min-w-28 flex-1 tabular-nums lg:text-right">
          {running ? <Clock running={running} /> : <span className="text-ink-muted">0:00:00</span>}
        </p>
        {running ? (
          <StopTimer {...{ running, timeZone }} variant="primary" className="min-w-24">
            <Square className="fill-current" /> Stop
          </StopTimer>
        ) : (
          <Button type="submit" variant="primary" className="min-w-24" disabled={start.isPending}>
            <Play className="fill-current" /> Start
          </Button>
        )}
      </div>
    </form>
  );
}

export function TimerPanel() {
  return (
    <Panel aria-label="Timer">
      <Loaded query={useTimerQuery()} what="your timer">
        {(timer) => <TimerForm key={timer.running?.startedAt.getTime()} timer={timer} />}
      </Loaded>
    </Panel>
  );
}
