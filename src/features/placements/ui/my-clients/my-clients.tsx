import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { BadgeList } from "~/features/assistants/ui/roster/badges";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf, fullName } from "~/platform/text-rules";
import { formatCalendarDate, formatInstant, formatTime, zoneName } from "~/platform/time/format";
import { Avatar } from "~/ui/avatar";
import { buttonClass } from "~/ui/button";
import { ExternalLink, mailtoHref } from "~/ui/external-link";
import { useNow } from "~/ui/hooks/use-now";
import { Fact, Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { myClientPath } from "../../model";
import { formatTerm } from "../../placement-dates";

type MyClient = Output<typeof api.placements.getMyClient>;

/** With the weekday, since it may not be the same day for the client as for the assistant. */
function localTime(now: Date, timeZone: string): string {
  return `${formatInstant(now, timeZone, { weekday: "short" })} ${formatTime(now, timeZone)}`;
}

function ClientRow({ client }: { client: MyClient }) {
  const now = useNow();
  return (
    <li className="border-t hover:bg-paper">
      <Link
        to={myClientPath(client.id)}
        className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5"
      >
        <Avatar name={fullName(client)} />
        <span className="min-w-0 flex-[1_1_14rem] wrap-anywhere *:block">
          <b>{fullName(client)}</b>
          <small>{client.businessName}</small>
        </span>
        <small className="*:block max-md:pl-10.5 md:text-right">
          <span className="font-medium text-ink">
            {client.hoursPerWeek} h a week · {countOf(client.openTasks, "open task")}
          </span>
          {client.timeZone && <span>{localTime(now, client.timeZone)} client’s time</span>}
        </small>
      </Link>
    </li>
  );
}

function WaitingRow({
  client,
}: {
  client: Output<typeof api.placements.listMyWaitingClients>[number];
}) {
  const afterPause = client.endsOn
    ? `Your last day is ${formatCalendarDate(client.endsOn)}. You get access only if service resumes by then`
    : "You get access when service resumes";
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t px-4 py-2.5">
      <Avatar name={fullName(client)} />
      <span className="min-w-0 flex-[1_1_14rem] wrap-anywhere *:block">
        <b>{fullName(client)}</b>
        <small>{client.businessName}</small>
      </span>
      <small className="*:block max-md:pl-10.5 md:text-right">
        <span className="font-medium text-ink">
          {client.hoursPerWeek} h a week · {client.isUpcoming ? formatTerm(client) : "Paused"}
        </span>
        <span>{client.isUpcoming ? "You get access on your first day" : afterPause}</span>
      </small>
    </li>
  );
}

export function MyClients({ title }: { title: string }) {
  const query = useQuery(orpc.placements.listMyClients.queryOptions());
  const { data: waiting = [] } = useQuery(orpc.placements.listMyWaitingClients.queryOptions());
  return (
    <Panel>
      <PanelHeader title={title} />
      <Loaded query={query} what="your clients">
        {(clients) =>
          clients.length + waiting.length === 0 ? (
            <EmptyState
              title="No clients yet"
              hint="You are notified as soon as you are placed with a client."
            >
              <Link to={href("/va/profile")} className={buttonClass()}>
                Check your profile
              </Link>
            </EmptyState>
          ) : (
            <ul>
              {clients.map((client) => (
                <ClientRow key={client.id} client={client} />
              ))}
              {waiting.map((client) => (
                <WaitingRow key={client.id} client={client} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function MyClientSubtitle({ client: { businessName, timeZone } }: { client: MyClient }) {
  const now = useNow();
  const time = timeZone && `${localTime(now, timeZone)} client’s time`;
  return [businessName, time].filter(Boolean).join(" · ");
}

export function MyClientDetails({ client }: { client: MyClient }) {
  const { email, phone, websiteUrl, timeZone } = client;
  const now = useNow();
  const linkClass = "underline underline-offset-3";
  return (
    <Panel>
      <PanelHeader title="About this client" />
      <dl className="grid gap-3 px-4 pb-5">
        <Fact label="Local time">
          {timeZone && `${localTime(now, timeZone)} (${zoneName(timeZone, now)})`}
        </Fact>
        <Fact label="Email">
          {email && (
            <a href={mailtoHref(email)} className={linkClass}>
              {email}
            </a>
          )}
        </Fact>
        <Fact label="Phone">
          {phone && (
            <a href={`tel:${phone}`} className={linkClass}>
              {client.phoneDisplay}
            </a>
          )}
        </Fact>
        <Fact label="Website">{websiteUrl && <ExternalLink href={websiteUrl} />}</Fact>
        <Fact label="Wants help with">
          <BadgeList items={client.primaryChallenges} whenEmpty="Not provided" />
        </Fact>
        <Fact label="Your placement">
          {client.hoursPerWeek} h a week · {formatTerm(client)}
        </Fact>
      </dl>
    </Panel>
  );
}
