import { CircleCheck, SlidersHorizontal } from "lucide-react";
import { useRef, useState } from "react";
import { Link } from "react-router";
import type { SideName } from "../../files/model";
import { workLimits } from "../../model";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { joinTexts, useDraft } from "../controls/use-draft";
import { useLoaded } from "../controls/use-loaded";
import { WritingBox } from "../controls/writing-box";
import type { TaskOptions } from "../send-queue/unsent";
import { UnsentItem } from "../send-queue/unsent-item";
import { useUnsent } from "../send-queue/use-queue";
import { splitTask } from "./split-task";
import { useTaskPath } from "./task-path";

const NO_OPTIONS: TaskOptions = {
  dueOn: "",
  priority: "normal",
  kind: "",
  repeat: "",
  assistantId: "",
};
const EMPTY = { text: "", options: NO_OPTIONS };

const loadOptions = () => import("./task-options");

type DelegateBoxProps = { side: SideName; clientId: string };

function Box({ side, clientId }: DelegateBoxProps) {
  const [draft, change] = useDraft(`${clientId}.task`, EMPTY);
  const { queue, unsent, added } = useUnsent("task", clientId);
  const [addedBefore, setAddedBefore] = useState(added.length);
  const [wantsOptions, setWantsOptions] = useState(false);
  const textarea = useRef<HTMLTextAreaElement>(null);
  const pathOf = useTaskPath(side);

  const { text, files, options } = draft;
  // Whatever has been chosen stays in sight.
  const hasOptions = JSON.stringify(options) !== JSON.stringify(NO_OPTIONS);
  const showsOptions = wantsOptions || hasOptions;
  // They are fetched with the first letter, since the signal may be gone when they are asked for.
  const { loaded, hasFailed } = useLoaded(loadOptions, showsOptions || text !== "");

  async function send() {
    const task = { threadId: clientId, text: text.trim(), options, ...splitTask(text, files) };
    setAddedBefore(added.length);
    await queue.add({ kind: "task", ...task }, files);
    change({ ...EMPTY, files: [] });
    setWantsOptions(false);
  }

  return (
    <div className="ws ws-delegate">
      <WritingBox
        label="New task"
        placeholder={side === "my" ? "What would you like to hand over?" : "What needs doing?"}
        limit={workLimits.taskDetails}
        contents={draft}
        onChange={change}
        whenEmpty={() => "Describe the task, or add a photo, a file or a voice memo"}
        onSend={send}
        textarea={textarea}
        buttons={
          <>
            <Button type="submit" look="solid">
              {side === "my" ? "Send" : "Add task"}
            </Button>
            {!hasOptions && (
              <Button
                look="quiet"
                aria-expanded={showsOptions}
                onClick={() => setWantsOptions(!wantsOptions)}
              >
                <SlidersHorizontal /> Date and more
              </Button>
            )}
          </>
        }
      >
        {showsOptions && loaded && (
          <loaded.TaskOptionFields
            {...{ side, clientId, options }}
            onChange={(changes) => {
              setWantsOptions(true);
              change({ options: { ...options, ...changes } });
            }}
          />
        )}
        {showsOptions && hasFailed && (
          <Problem>We couldn’t load the options. You can send the task and edit it later.</Problem>
        )}
      </WritingBox>
      {unsent.map((item) => (
        <UnsentItem
          key={item.sendKey}
          item={item}
          clientId={item.threadId}
          onEdit={(files) => {
            change((now) => ({
              text: joinTexts(now.text, item.text),
              files: [...now.files, ...files],
              options: item.options,
            }));
            textarea.current?.focus();
          }}
        />
      ))}
      <div aria-live="polite">
        {added
          .slice(addedBefore)
          .filter((task) => task.clientId === clientId)
          .map(({ id, title }) => (
            <p key={id} className="ws-added">
              <CircleCheck />
              <span>
                Task added.{" "}
                <Link to={pathOf(id)} className="ws-link">
                  Open “<bdi>{title}</bdi>”
                </Link>
              </span>
            </p>
          ))}
      </div>
    </div>
  );
}

/** One box for a new task: type, add files or a voice memo, and send. */
export function DelegateBox(props: DelegateBoxProps) {
  return <Box key={props.clientId} {...props} />;
}
