import { Play, Square } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { api } from "~/platform/api/client";
import { ActionSelect } from "~/ui/action-select";
import { Button } from "~/ui/button";
import { readDraft, writeDraft } from "~/ui/drafts";
import { EditConflicts } from "~/ui/edit-conflicts";
import { Field, FieldError, Input } from "~/ui/field";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Panel } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { detailsFormValues } from "../../form-values";
import { timeLimits, TRAINING } from "../../model";
import { taskLabels, workLabels } from "../week/work-options";
import { StopTimer } from "./stop-timer";
import {
  inTurn,
  type RunningTimer,
  type Timer,
  useElapsed,
  useStartTimer,
  useTimerQuery,
} from "./use-timer";

type Details = ReturnType<typeof detailsFormValues>;

const DRAFT = "hours.timer";
const NO_TASK = "none";
const fieldLabels = { note: "What are you working on?", work: "For", taskId: "Task" };

function Clock({ running }: { running: RunningTimer }) {
  return <span className="text-accent">{useElapsed(running).clock}</span>;
}

type TimerFormProps = {
  timer: Timer;
  details: Details;
  onChange: (changes: Partial<Details>) => void;
  /** A choice is made, or the note is left. */
  onSettle?: () => void;
  onSubmit: (event: SyntheticEvent) => void;
  button: ReactNode;
  children?: ReactNode;
};

function TimerForm(props: TimerFormProps) {
  const {
    timer: { running, choices },
    details: { work, taskId, note },
    onChange,
    onSettle,
  } = props;
  const tasks = taskLabels(choices, work, taskId || null, running?.taskTitle);
  function choose(changes: Partial<Details>) {
    onChange(changes);
    onSettle?.();
  }

  return (
    <form
      className="grid grid-cols-2 items-end gap-3 p-4 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)_minmax(0,1fr)_auto]"
      onSubmit={props.onSubmit}
    >
      <Field label={fieldLabels.note} className="max-lg:col-span-full">
        <Input
          value={note}
          maxLength={timeLimits.note}
          placeholder="Your client can read this"
          onChange={({ target }) => onChange({ note: target.value })}
          onBlur={() => note !== running?.note && onSettle?.()}
        />
      </Field>
      <Field label={fieldLabels.work}>
        <ActionSelect
          value={work}
          labels={workLabels(choices, running)}
          onChoose={(chosen) => choose({ work: chosen, taskId: "" })}
        />
      </Field>
      <Field label={fieldLabels.taskId}>
        <ActionSelect
          value={taskId || NO_TASK}
          labels={{ [NO_TASK]: "No task", ...tasks }}
          disabled={Object.keys(tasks).length === 0}
          onChoose={(chosen) => choose({ taskId: chosen === NO_TASK ? "" : chosen })}
        />
      </Field>
      <div className="flex items-center gap-4 max-lg:col-span-full">
        <p className="figure min-w-28 flex-1 tabular-nums lg:text-right">
          {running ? <Clock running={running} /> : <span className="text-ink-muted">0:00:00</span>}
        </p>
        {props.button}
      </div>
      <div className="col-span-full empty:hidden">{props.children}</div>
    </form>
  );
}

function StartForm({ timer }: { timer: Timer }) {
  const [typed, setTyped] = useState(() => readDraft(DRAFT) as Details | null);
  const start = useStartTimer();
  const blank = { work: timer.choices[0]?.work ?? TRAINING, taskId: "", note: "" };
  const details = typed ?? blank;
  function change(changes: Partial<Details>) {
    setTyped({ ...details, ...changes });
    writeDraft(DRAFT, { ...details, ...changes });
  }

  return (
    <TimerForm
      {...{ timer, details }}
      onChange={change}
      onSubmit={(event) => {
        event.preventDefault();
        // The next timer starts from the same client, with nothing said yet.
        writeDraft(DRAFT, { ...blank, work: details.work });
        start.mutate(details, { onError: () => change({}) });
      }}
      button={
        <Button type="submit" variant="primary" className="min-w-24" disabled={start.isPending}>
          <Play className="fill-current" /> Start
        </Button>
      }
    />
  );
}

function RunningForm({ timer, running }: { timer: Timer; running: RunningTimer }) {
  const { choices, timeZone } = timer;
  const names: Record<string, string> = {
    ...workLabels(choices, running),
    ...Object.fromEntries(
      choices.flatMap(({ tasks }) => tasks.map(({ id, title }) => [id, title])),
    ),
  };
  const form = useApiForm({
    ...inTurn,
    values: detailsFormValues(running),
    edit: (edit) => api.hours.timer.describe(edit),
    wordsOf: (name) => ({
      label: fieldLabels[name as keyof Details],
      say: name === "note" ? undefined : (id: string) => names[id] ?? "",
    }),
  });
  const problem =
    form.problem ?? form.errorOf("note") ?? form.errorOf("work") ?? form.errorOf("taskId");

  return (
    <TimerForm
      timer={timer}
      details={form.watch()}
      onChange={(changes) => form.setValues(changes, { shouldDirty: true })}
      // The conflicts take the focus from the note, and leaving it must not send it again.
      onSettle={form.conflicts.length === 0 ? form.save : undefined}
      onSubmit={form.onSubmit}
      button={
        <StopTimer {...{ running, timeZone }} variant="primary" className="min-w-24">
          <Square className="fill-current" /> Stop
        </StopTimer>
      }
    >
      <EditConflicts conflicts={form.conflicts} />
      {problem && <FieldError>{problem}</FieldError>}
    </TimerForm>
  );
}

export function TimerPanel() {
  return (
    <Panel aria-label="Timer">
      <Loaded query={useTimerQuery()} what="your timer">
        {(timer) =>
          timer.running ? (
            <RunningForm
              key={timer.running.startedAt.getTime()}
              timer={timer}
              running={timer.running}
            />
          ) : (
            <StartForm timer={timer} />
          )
        }
      </Loaded>
    </Panel>
  );
}
