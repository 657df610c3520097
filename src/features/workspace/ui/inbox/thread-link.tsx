import { Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { dateIn, formatInstant, formatTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Avatar } from "~/ui/avatar";
import { useNow } from "~/ui/hooks/use-now";
import { type ThreadRef, threadPath } from "../../model";
import { describeDeed } from "../conversation/history-words";
import { useReader } from "../tasks/use-reader";
import { UnreadMark } from "./unread-mark";
import { useUnreadIn } from "./use-unread";

type Latest = Output<typeof api.workspace.threads.listUnread>[number]["latest"];

function inOneLine(latest: Latest, name: string): string {
  if (latest.text && latest.authorName === name) return latest.text;
  const who = latest.authorName ?? "A repeat";
  if (latest.text) return `${who}${latest.isPrivate ? " (private)" : ""}: ${latest.text}`;
  return `${who} ${describeDeed(latest, "assistant") ?? "sent a file"}`;
}

function SentAt({ at }: { at: Date }) {
  const zone = viewerZone();
  const isToday = dateIn(at, zone) === dateIn(useNow(), zone);
  return (
    <time dateTime={at.toISOString()} className="flex-none text-sm text-ink-muted">
      {isToday ? formatTime(at, zone) : formatInstant(at, zone, { month: "short", day: "numeric" })}
    </time>
  );
}

type ThreadLinkProps = {
  thread: ThreadRef;
  /** Whose thread it is. */
  name: string;
  title?: string | null;
  latest: Latest | null;
};

/** A thread in a list, with its last message. */
export function ThreadLink({ thread, name, title, latest }: ThreadLinkProps) {
  const unread = useUnreadIn(thread.threadId);
  return (
    <li className="border-t hover:bg-paper">
      <Link
        to={threadPath(thread, useReader())}
        className="flex items-start gap-3 px-4 py-2.75 -outline-offset-2"
      >
        <Avatar name={name} className="mt-0.5" />
        <span className="grid min-w-0 flex-1 gap-0.5 wrap-anywhere">
          <span>
            <b className="mr-2">{title ?? name}</b>
            {title && <small className="mr-2">{name}</small>}
            <UnreadMark count={unread} />
          </span>
          <span className={`line-clamp-2 ${unread > 0 ? "text-ink" : "text-ink-muted"}`}>
            {latest ? inOneLine(latest, name) : "No messages yet. Write the first one."}
          </span>
        </span>
        {latest && <SentAt at={latest.createdAt} />}
      </Link>
    </li>
  );
}
