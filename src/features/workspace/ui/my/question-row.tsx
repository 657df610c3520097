import { MessageCircleQuestion } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "react-router";
import { useClient } from "~/features/clients/ui/my/me";
import type { api, Output } from "~/platform/api/client";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { WaitingRow } from "~/ui/site/my/waiting-row";
import { workLimits } from "../../model";
import { Button } from "../controls/button";
import { WritingBox } from "../controls/writing-box";
import { useComposer } from "../conversation/use-composer";
import { useMarkSeen } from "../conversation/use-mark-seen";
import { UnsentItem } from "../send-queue/unsent-item";
import { useUnsent } from "../send-queue/use-queue";
import { taskPath } from "./paths";
import type { MyWork } from "./use-ticks";

type QuestionRowProps = {
  task: MyWork["open"][number];
  /** What the client has not seen of the task. */
  news?: Output<typeof api.my.threads.listUnread>[number];
  onAnswered: (taskId: string) => void;
};

/** A task that waits on the client, with a box to answer in. It shares its draft with the task's page. */
export function QuestionRow({ task, news, onAnswered }: QuestionRowProps) {
  const { id: threadId, title, question } = task;
  const composer = useComposer(threadId);
  const { drafts, changes } = composer;
  const { queue, unsent } = useUnsent("message", threadId);
  const [isOpened, setOpened] = useState(false);
  const textarea = useRef<HTMLTextAreaElement>(null);
  const { id: clientId } = useClient();
  const isHydrated = useHydrated();
  const { text, files } = drafts.message;
  const isOpen = isOpened || text !== "" || files.length > 0;
  // Anything more than the question itself stays unread until the task is opened.
  const isAllShown = news?.count === 1 && news.latest.text === question;
  useMarkSeen("my", threadId, isOpened && isAllShown ? news.latest.id : undefined);

  function open() {
    flushSync(() => setOpened(true));
    textarea.current?.focus();
  }

  async function send() {
    const answer = {
      threadId,
      text: text.trim(),
      isPrivate: false,
      moveTo: null,
      movedFrom: task.status,
    };
    await queue.add({ kind: "message", path: taskPath(threadId), ...answer }, files);
    changes.message({ text: "", files: [] });
    setOpened(false);
    onAnswered(threadId);
  }

  const action = !isOpen && unsent.length === 0 && (
    <button type="button" className="btn small" data-waking disabled={!isHydrated} onClick={open}>
      Answer<span className="visually-hidden">: {title}</span>
    </button>
  );
  return (
    <WaitingRow
      icon={<MessageCircleQuestion />}
      title={<Link to={taskPath(threadId)}>{title}</Link>}
      detail={question ?? "Your assistant needs something from you."}
      action={action}
    >
      {(isOpen || unsent.length > 0) && (
        <div className="ws answer">
          {unsent.map((item) => (
            <UnsentItem
              key={item.sendKey}
              item={item}
              clientId={clientId}
              onEdit={(files) => composer.restore(item, files)}
            />
          ))}
          {isOpen && (
            <WritingBox
              label={`Your answer to “${title}”`}
              placeholder="Write your answer…"
              limit={workLimits.comment}
              contents={drafts.message}
              onChange={changes.message}
              whenEmpty={() => "Write an answer or add a file"}
              onSend={send}
              textarea={textarea}
              buttons={
                <Button type="submit" look="solid">
                  Send answer
                </Button>
              }
            />
          )}
        </div>
      )}
    </WaitingRow>
  );
}
