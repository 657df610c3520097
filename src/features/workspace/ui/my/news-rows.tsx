import { CircleCheck, MessageSquare } from "lucide-react";
import { Link } from "react-router";
import { api, type Output } from "~/platform/api/client";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { usePageChange } from "~/ui/hooks/use-page-change";
import { WaitingRow } from "~/ui/site/my/waiting-row";
import { statusLabel, threadPath } from "../../model";

type Thread = Output<typeof api.my.threads.listUnread>[number];

const SHOWN = 3;

function describe({ latest, count }: Thread): string {
  const { kind, authorName, text, toStatus, removedAt } = latest;
  const silent = {
    message: removedAt ? "removed a message" : "sent a file",
    added: "added this task",
    changed: "changed this task",
    moved: `marked it “${toStatus && statusLabel(toStatus, "client")}”`,
  };
  const who = authorName ?? "Someone";
  const news = text ? `${who}: ${text}` : `${who} ${silent[kind]}`;
  return count > 1 ? `${count} new · ${news}` : news;
}

function NewsRow({ thread }: { thread: Thread }) {
  return (
    <WaitingRow
      icon={thread.latest.toStatus === "done" ? <CircleCheck /> : <MessageSquare />}
      title={<Link to={threadPath(thread, "client")}>{thread.taskTitle ?? "Conversation"}</Link>}
      detail={describe(thread)}
    />
  );
}

/** The threads that hold something unread, the latest first. */
export function NewsRows({ threads }: { threads: Thread[] }) {
  const { run, isBusy, problem } = usePageChange();
  const isHydrated = useHydrated();
  const rest = threads.slice(SHOWN);

  async function markAllSeen() {
    for (const { threadId, latest } of threads) {
      await api.my.threads.markSeen({ threadId, id: latest.id });
    }
  }

  return (
    <>
      {threads.slice(0, SHOWN).map((thread) => (
        <NewsRow key={thread.threadId} thread={thread} />
      ))}
      {rest.length > 0 && (
        <li>
          <details className="folded">
            <summary>{rest.length} more unread</summary>
            <ul className="rows waiting">
              {rest.map((thread) => (
                <NewsRow key={thread.threadId} thread={thread} />
              ))}
            </ul>
            <button
              type="button"
              className="btn outline small"
              disabled={!isHydrated || isBusy}
              onClick={() => void run(markAllSeen)}
            >
              {isBusy ? "One moment…" : `Mark all ${threads.length} as read`}
            </button>
            {problem && (
              <p className="error" role="alert">
                {problem}
              </p>
            )}
          </details>
        </li>
      )}
    </>
  );
}
