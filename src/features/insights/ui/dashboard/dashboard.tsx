import type { ReactNode } from "react";
import { useMe } from "~/features/accounts/ui/session/session";
import { may } from "~/platform/permissions";
import { formatFullDate, formatInstant } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { useNow } from "~/ui/hooks/use-now";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";
import { summarize } from "../../morning/summary";
import { ClientsAtRisk } from "./clients-at-risk";
import { Figures } from "./figures";
import { LaunchChecklist } from "./launch-checklist";
import { Queue, useQueue } from "./queue";
import { TodaysCalls } from "./todays-calls";

function greeting(now: Date) {
  const hour = Number(formatInstant(now, viewerZone(), { hour: "numeric", hourCycle: "h23" }));
  if (hour < 12) return "Good morning";
  return hour < 18 ? "Good afternoon" : "Good evening";
}

export function Dashboard({ actions }: { actions: ReactNode }) {
  const now = useNow();
  const me = useMe();
  const [firstName = ""] = me.name.split(" ");
  const checklist = may(me, "administration") && <LaunchChecklist />;
  const queue = useQueue();
  const today = formatFullDate(now, viewerZone());
  // Whoever is waiting comes before setting up.
  const isBusy = Boolean(queue.query.data?.total);

  return (
    <Page
      name="Dashboard"
      title={`${greeting(now)}, ${firstName}`}
      subtitle={
        queue.query.data
          ? `${today} · ${summarize(queue.query.data, may(me, "clients") && !queue.query.data.leavesOutOthers)}`
          : today
      }
      actions={may(me, "clients") && actions}
    >
      {queue.query.data && !isBusy && checklist}
      {may(me, "clients") ? (
        <Columns
          aside={
            <>
              <TodaysCalls now={now} />
              <ClientsAtRisk />
            </>
          }
        >
          <Queue {...queue} />
        </Columns>
      ) : (
        <Queue {...queue} />
      )}
      {isBusy && checklist}
      <Figures />
    </Page>
  );
}
