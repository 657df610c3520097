import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Mail } from "lucide-react";
import { Link } from "react-router";
import { clientPath } from "~/features/clients/model";
import { MarkRepliedButton, ReplyClock } from "~/features/clients/ui/enquiries/reply-status";
import type { api, Output } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { mailtoHref } from "~/ui/external-link";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { LocalDateTime } from "~/ui/local-time";
import { Panel } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { Tabs } from "~/ui/tabs";
import { pages } from "../../pages";
import { messageViews } from "../../leads/model";

type Message = Output<typeof api.site.listMessages>["items"][number];

const views = [
  { view: null, label: "All", whenEmpty: "No messages yet" },
  { view: "unanswered", label: "Awaiting a reply", whenEmpty: "Nobody is waiting for a reply" },
  { view: "replied", label: "Replied", whenEmpty: "No replies yet" },
] as const;

function MessageRow({ message }: { message: Message }) {
  const { id, clientId, name, email, body, source, receivedAt, repliedAt } = message;
  return (
    <li className="grid grid-cols-1 gap-x-6 gap-y-2 p-4 wrap-anywhere not-first:border-t xl:grid-cols-[220px_minmax(0,1fr)_240px]">
      <div className="*:block">
        <Link to={clientPath(clientId)} className="font-semibold hover:underline">
          {name}
        </Link>
        <small>{email}</small>
        <small>
          <LocalDateTime at={receivedAt} /> · {source}
        </small>
      </div>
      <p className="max-w-[70ch] whitespace-pre-line">{body}</p>
      <div className="flex flex-wrap content-start items-center gap-2 xl:justify-end">
        <div className="flex basis-full xl:justify-end">
          <ReplyClock {...message} />
        </div>
        <a href={mailtoHref(email)} className={buttonClass()}>
          <Mail /> Reply<span className="sr-only"> to {name}</span>
        </a>
        {!repliedAt && <MarkRepliedButton enquiryId={id} name={name} />}
      </div>
    </li>
  );
}

export function MessageList() {
  const [view] = useUrlParam("view", messageViews);
  const query = useInfiniteQuery(
    orpc.site.listMessages.infiniteOptions({
      ...byCursor,
      input: (cursor: string | null) => ({ view, cursor }),
      placeholderData: keepPreviousData,
    }),
  );
  const messages = query.data?.pages.flatMap((page) => page.items) ?? [];
  const current = views.find((each) => each.view === view) ?? views[0];

  return (
    <>
      <Tabs
        label="Messages to show"
        tabs={views.map((each) => ({
          label: each.label,
          to: each.view ? `?view=${each.view}` : "?",
          isCurrent: each === current,
        }))}
      />
      <Panel>
        <Loaded query={query} what="the messages">
          {() =>
            messages.length === 0 ? (
              <EmptyState
                title={current.whenEmpty}
                hint="Messages sent from your contact page appear here."
              >
                <a href={pages.contact.path} className={buttonClass()}>
                  Open your contact page
                </a>
              </EmptyState>
            ) : (
              <ul aria-label="Messages">
                {messages.map((message) => (
                  <MessageRow key={message.id} message={message} />
                ))}
              </ul>
            )
          }
        </Loaded>
        <ShowMore query={query} label="Show older" />
      </Panel>
    </>
  );
}
