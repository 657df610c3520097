import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState } from "~/ui/states";
import { Tabs } from "~/ui/tabs";
import { type Concern, concerns, patience } from "../../oversight/model";
import { UnreadThreads } from "../inbox/unread-threads";
import { useUnread } from "../inbox/use-unread";
import { ConcernList, useConcernList } from "./concern-list";

const workdays = (days: number) => countOf(days, "working day");
const WEEKENDS = "Saturdays and Sundays in the agency’s time zone do not count.";

const words: Record<Concern, { label: string; rule: string; empty: string }> = {
  unanswered: {
    label: "Unanswered",
    rule: `A client’s message, or an assistant’s to the agency, has had no answer for ${workdays(patience.unansweredWorkdays)}. ${WEEKENDS}`,
    empty: "No message is overdue for an answer",
  },
  overdue: {
    label: "Overdue",
    rule: "The due date has passed by the client’s calendar. Tasks that wait on the client, and paused clients, are left out.",
    empty: "No task is overdue",
  },
  waiting: {
    label: "Waiting too long",
    rule: `The client has left an assistant’s question for ${workdays(patience.waitingWorkdays)}. ${WEEKENDS}`,
    empty: "No task has waited too long on a client",
  },
  silent: {
    label: "Silent",
    rule: `Nobody has written, or added or moved a task, for ${patience.silentDays} days of service. Private notes, and tasks that a repeat adds, do not count.`,
    empty: "No client has gone silent",
  },
};

function RuledPanel(props: { title: string; rule: string; children: ReactNode }) {
  return (
    <Panel>
      <PanelHeader title={props.title} />
      <PanelBody className="-mt-1.5 pb-3 text-ink-muted">{props.rule}</PanelBody>
      {props.children}
    </Panel>
  );
}

function UnusedWorkspaces() {
  const query = useConcernList("unused");
  const total = query.data?.pages[0]?.total;
  if (!total && !query.isError) return null;
  return (
    <RuledPanel
      title="Not using tasks yet"
      rule="Nothing has been written in these clients’ workspaces, so their work may be happening elsewhere. They do not count as silent, or as having stopped delegating."
    >
      <ConcernList concern="unused" label="Not using tasks yet" />
    </RuledPanel>
  );
}

export function WorkOverview() {
  const [asked] = useUrlParam("tab", [...concerns, "unread"] as const);
  const tab = asked ?? "unread";
  const counts = useQuery(orpc.workspace.oversight.count.queryOptions()).data;
  const unread = useUnread().data?.length;
  const tabFor = (name: typeof tab) => ({ to: `?tab=${name}`, isCurrent: tab === name });
  const pressing = !asked && unread === 0 && concerns.find((one) => counts?.[one]);
  if (pressing) return <Navigate to={tabFor(pressing).to} replace />;
  return (
    <>
      <Tabs
        label="Work"
        tabs={[
          { label: "Unread", count: unread, ...tabFor("unread") },
          ...concerns.map((one) => ({
            ...{ label: words[one].label, count: counts?.[one] },
            ...tabFor(one),
          })),
        ]}
      />
      {tab === "unread" ? (
        <RuledPanel
          title="Unread"
          rule="Messages to the agency, and replies on tasks that you have written in."
        >
          <UnreadThreads hint="To write to someone, open the client or the assistant." />
        </RuledPanel>
      ) : (
        <RuledPanel title={words[tab].label} rule={words[tab].rule}>
          <ConcernList
            key={tab}
            concern={tab}
            label={words[tab].label}
            whenEmpty={<EmptyState title={words[tab].empty} />}
          />
        </RuledPanel>
      )}
      {tab === "silent" && <UnusedWorkspaces />}
    </>
  );
}
