import { ArrowDown } from "lucide-react";
import { Fragment, type RefObject, use, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { ClientContext } from "~/features/clients/ui/my/me";
import { addDays } from "~/platform/time/dates";
import { dateIn, formatFullDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { useNow } from "~/ui/hooks/use-now";
import type { SideName } from "../../files/model";
import type { TaskStatus } from "../../model";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { isOutOfReach, LoadState } from "../controls/load-state";
import { UnsentItem } from "../send-queue/unsent-item";
import { useUnsent } from "../send-queue/use-queue";
import { Clocks } from "./clocks";
import { Composer, keepsNotes } from "./composer";
import { describeDeed } from "./history-words";
import { PrivateLabel, ThreadEntry } from "./thread-entry";
import { useComposer } from "./use-composer";
import { useMarkSeen } from "./use-mark-seen";
import { useReadingPlace } from "./use-reading-place";
import { type Entry, speaks, type ThreadPage, useEntries, useThread } from "./use-thread";

type ConversationProps = {
  side: SideName;
  /** A task, a client, or an assistant for the line to the agency. */
  threadId: string;
  /** The reader's. Left out, it is the one saved in the client portal, or the browser's for staff. */
  timeZone?: string;
  /** A loader's answer from `threads.get`, with which the server can render it. */
  initial?: ThreadPage;
  /** On a task's page: the task's status, and a way for the page to focus the box. */
  task?: { status: TaskStatus; textarea: RefObject<HTMLTextAreaElement | null> };
};

function DayDivider({ at, timeZone }: { at: Date; timeZone: string }) {
  const today = dateIn(useNow(), timeZone);
  const names = useHydrated() ? { [today]: "Today", [addDays(today, -1)]: "Yesterday" } : {};
  return (
    <li className="ws-divider">{names[dateIn(at, timeZone)] ?? formatFullDate(at, timeZone)}</li>
  );
}

/** Tells a screen reader of what someone else adds while the page is open. */
function Announcer({ entries, thread }: { entries: Entry[]; thread: ThreadPage }) {
  const latest = entries.findLast(({ isMine }) => !isMine);
  const [firstId] = useState(latest?.id);
  const [openedAfter] = useState(entries.at(-1)?.createdAt ?? new Date(0));
  const isNews = latest && latest.id !== firstId && latest.createdAt >= openedAfter;
  const deed = latest && describeDeed(latest, thread.me.party);
  return (
    <p className="ws-unseen" aria-live="polite">
      {isNews && (
        <span key={latest.id}>
          New {deed ? "update" : latest.isPrivate ? "private note" : "message"}
          {latest.authorName && ` from ${latest.authorName}`}
        </span>
      )}
    </p>
  );
}

type LoadedProps = ConversationProps & {
  query: ReturnType<typeof useThread>;
  pages: ThreadPage[];
  thread: ThreadPage;
};

function LoadedConversation({ query, pages, thread, task, ...props }: LoadedProps) {
  const { side, threadId } = props;
  const client = use(ClientContext);
  const timeZone = props.timeZone ?? client?.timeZone ?? viewerZone();
  const { entries, firstNewId } = useEntries(pages);
  const { list, end, isEndBelow, showEnd, holdPlace } = useReadingPlace(entries, Boolean(task));
  const composer = useComposer(threadId);
  const ownTextarea = useRef<HTMLTextAreaElement>(null);
  const textarea = task?.textarea ?? ownTextarea;
  const unsent = useUnsent("message", threadId).unsent.filter(
    (item) => item.missedMove ?? !entries.some(({ sendKey }) => sendKey === item.sendKey),
  );

  const unread = entries.filter(({ isUnread }) => isUnread);
  // Words that are still below the screen have not been seen, and may yet be worth a mail.
  const hasNewsBelow = isEndBelow !== false && unread.some(speaks);
  useMarkSeen(side, threadId, hasNewsBelow ? undefined : unread.at(-1)?.id);

  const dayOf = (entry?: Entry) => entry && dateIn(entry.createdAt, timeZone);
  const mayWrite = (isPrivate: boolean) => (isPrivate ? keepsNotes(thread) : thread.isOpen);
  return (
    <section className="ws ws-conversation" aria-label="Conversation">
      {query.hasNextPage && (
        <div className="ws-older">
          <Button
            isBusy={query.isFetchingNextPage}
            onClick={() => {
              holdPlace();
              void query.fetchNextPage();
            }}
          >
            {query.isFetchingNextPage ? "Loading…" : "Show older"}
          </Button>
          <Problem>{query.isFetchNextPageError && "We couldn’t load them. Try again."}</Problem>
        </div>
      )}
      {entries.length + unsent.length === 0 && (
        <p className="ws-empty">No messages yet.{thread.isOpen && " Write the first one below."}</p>
      )}
      <ol ref={list} className="ws-entries">
        {entries.map((entry, index) => (
          <Fragment key={entry.id}>
            {dayOf(entry) !== dayOf(entries[index - 1]) && (
              <DayDivider at={entry.createdAt} timeZone={timeZone} />
            )}
            {entry.id === firstNewId && (
              <li className="ws-divider" data-new>
                New
              </li>
            )}
            <ThreadEntry {...{ side, threadId, entry, timeZone }} reader={thread.me.party} />
          </Fragment>
        ))}
        {unsent.map((item) => (
          <li key={item.sendKey} className="ws-pending" data-private={item.isPrivate}>
            <UnsentItem
              item={item}
              clientId={thread.clientId}
              onEdit={
                mayWrite(item.isPrivate)
                  ? (files) => {
                      flushSync(() => composer.restore(item, files));
                      textarea.current?.focus();
                    }
                  : undefined
              }
            >
              {item.isPrivate && <PrivateLabel />}
            </UnsentItem>
          </li>
        ))}
      </ol>
      <div ref={end} className="ws-end" />
      {isEndBelow && hasNewsBelow && (
        <div className="ws-jump">
          <Button look="solid" onClick={showEnd}>
            <ArrowDown /> New below
          </Button>
        </div>
      )}
      <Composer
        {...{ threadId, thread, composer, textarea }}
        status={task?.status}
        onQueued={() => requestAnimationFrame(showEnd)}
      />
      <Clocks timeZone={client ? undefined : timeZone} others={thread.others} />
      <Announcer entries={entries} thread={thread} />
    </section>
  );
}

/** A thread with its history, and the box for the next message. */
export function Conversation(props: ConversationProps) {
  const query = useThread(props.side, props.threadId, props.initial);
  const pages = query.data?.pages ?? [];
  const [thread] = pages;
  if (!thread || isOutOfReach(query.error)) {
    return <LoadState what="this conversation" query={query} />;
  }
  return <LoadedConversation key={props.threadId} {...props} {...{ query, pages, thread }} />;
}
