import { Link } from "react-router";
import { clientPath } from "~/features/clients/model";
import { MarkRepliedButton, ReplyClock } from "~/features/clients/ui/reply-status";
import { fullName } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState } from "~/ui/states";
import type { DashboardData } from "./dashboard";

export function RepliesDue({ items, total }: DashboardData["repliesDue"]) {
  return (
    <Panel>
      <PanelHeader title="Needs you today" note={total > 0 && <Badge>{total}</Badge>}>
        {total > items.length ? (
          <>
            <Link to="/admin-bookings?view=unanswered" className="link">
              All bookings
            </Link>
            <Link to="/admin/messages" className="link ml-2">
              All messages
            </Link>
          </>
        ) : (
          total > 0 && <small>Soonest promise first</small>
        )}
      </PanelHeader>
      {total === 0 && (
        <EmptyState
          title="Nobody is waiting for a reply"
          hint="When a founder books, she appears here with 48 hours on the clock."
        >
          <a href="/book-assessment" className={buttonClass()}>
            Open your booking page
          </a>
        </EmptyState>
      )}
      <ul>
        {items.map((item) => (
          <li
            key={item.enquiryId}
            className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t px-4 py-2.75"
          >
            <Avatar name={fullName(item)} className="max-md:hidden" />
            <Link
              to={clientPath(item.clientId)}
              className="min-w-0 flex-1 wrap-anywhere *:block max-md:basis-full"
            >
              <b>Reply to {fullName(item)}</b>
              <small>
                {item.businessName && `${item.businessName} · `}
                {item.kind === "message" ? "wrote" : "sent her form"} on{" "}
                <LocalDate at={item.receivedAt} />
              </small>
            </Link>
            <span className="flex max-md:flex-1 md:w-40">
              <ReplyClock {...item} />
            </span>
            <MarkRepliedButton enquiryId={item.enquiryId} name={fullName(item)} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
