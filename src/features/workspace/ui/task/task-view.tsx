import { useQuery } from "@tanstack/react-query";
import { Pencil, Repeat } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { orpc } from "~/platform/api/queries";
import type { SideName } from "../../files/model";
import { Button } from "../controls/button";
import { isOutOfReach, LoadState } from "../controls/load-state";
import { Conversation } from "../conversation/conversation";
import { LinkedText } from "../conversation/linked-text";
import { type ThreadPage, useThread } from "../conversation/use-thread";
import { MakeProcedureLink, ProcedureLink } from "../handbook/task-procedure";
import { describeRepeat, RepeatControls } from "./repeat-controls";
import { RepeatStarter } from "./repeat-starter";
import { StatusButtons } from "./status-buttons";
import type { TaskData } from "./task-data";
import { TaskEditor } from "./task-editor";
import { TaskFacts } from "./task-facts";

type TaskViewProps = {
  side: SideName;
  taskId: string;
  /** A loader's answers from `tasks.get` and `threads.get`, with which the server can render it. */
  initial?: { task: TaskData; thread: ThreadPage };
  /** The reader's, for the conversation. */
  timeZone?: string;
  /** More buttons, in a row under the task's own. */
  actions?: (data: TaskData) => ReactNode;
};

function LoadedTask({
  side,
  data,
  initial,
  timeZone,
  actions,
}: TaskViewProps & { data: TaskData }) {
  const { task, team, isOpen } = data;
  const repeat = data.repeat?.nextOn ? data.repeat : null;
  const [form, setForm] = useState<"edit" | "repeat">();
  // Someone else may make it repeat first.
  if (form === "repeat" && repeat) setForm(undefined);
  const textarea = useRef<HTMLTextAreaElement>(null);
  const close = () => setForm(undefined);
  const opener = (name: typeof form) => ({
    "aria-expanded": form === name,
    onClick: () => setForm(form === name ? undefined : name),
  });

  return (
    <article className="ws ws-task">
      <header>
        <h1>{task.title}</h1>
        <TaskFacts side={side} data={data} />
        {task.details && (
          <div className="ws-details">
            <LinkedText text={task.details} />
          </div>
        )}
        {data.repeat && <ProcedureLink repeat={data.repeat} />}
        <StatusButtons {...{ side, data }} onNeedsComment={() => textarea.current?.focus()}>
          {(isOpen || side === "workspace") && (
            <Button look="quiet" {...opener("edit")}>
              <Pencil /> Edit
            </Button>
          )}
          {isOpen && !repeat && (
            <Button look="quiet" {...opener("repeat")}>
              <Repeat /> Make it repeat
            </Button>
          )}
          <MakeProcedureLink data={data} />
        </StatusButtons>
        <div className="ws-buttons">{actions?.(data)}</div>
        {form === "edit" && <TaskEditor {...{ side, data }} onClose={close} />}
        {form === "repeat" && <RepeatStarter {...{ side, task }} onClose={close} />}
        {repeat && (
          <div className="ws-repeat">
            <p className="ws-repeat-words">
              <Repeat /> {describeRepeat(repeat, isOpen)}
            </p>
            <RepeatControls {...{ side, repeat, team, isOpen }} />
          </div>
        )}
      </header>
      <Conversation
        side={side}
        threadId={task.id}
        timeZone={timeZone}
        initial={initial?.thread}
        task={{ status: task.status, textarea }}
      />
    </article>
  );
}

/** The whole body of a task's page, with its heading. */
export function TaskView(props: TaskViewProps) {
  const { side, taskId, initial } = props;
  const query = useQuery({
    ...orpc[side].tasks.get.queryOptions({ input: { id: taskId } }),
    initialData: initial?.task,
    initialDataUpdatedAt: 0,
  });
  // The thread loads beside the task, rather than after it.
  useThread(side, taskId, initial?.thread);
  const isGone = isOutOfReach(query.error);
  if (query.data && !isGone) return <LoadedTask key={taskId} {...props} data={query.data} />;
  return (
    <article className="ws ws-task">
      <h1>{isGone ? "Task not found" : "Task"}</h1>
      <LoadState what="this task" query={query} />
    </article>
  );
}
