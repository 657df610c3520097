import { useQuery } from "@tanstack/react-query";
import { useMe } from "~/features/accounts/ui/session";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { MINUTE_MS } from "~/platform/time/durations";
import { formatFullDate, formatInstant } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { useNow } from "~/ui/hooks/use-now";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { NextCalls } from "./next-calls";
import { Pipeline } from "./pipeline";
import { RepliesDue } from "./replies-due";

export type DashboardData = Output<typeof api.insights.getDashboard>;

function greeting(now: Date) {
  const hour = Number(formatInstant(now, viewerZone(), { hour: "numeric", hourCycle: "h23" }));
  if (hour < 12) return "Good morning";
  return hour < 18 ? "Good afternoon" : "Good evening";
}

function summary({ total, late }: DashboardData["repliesDue"]) {
  if (late > 0) return `${countOf(late, "reply is", "replies are")} late.`;
  return total > 0
    ? `${countOf(total, "founder is", "founders are")} waiting.`
    : "Nobody is waiting.";
}

export function Dashboard() {
  const now = useNow();
  const [firstName = ""] = useMe().name.split(" ");
  const query = useQuery(orpc.insights.getDashboard.queryOptions({ refetchInterval: MINUTE_MS }));
  const today = formatFullDate(now, viewerZone());

  return (
    <Page
      name="Dashboard"
      title={`${greeting(now)}, ${firstName}`}
      subtitle={query.data ? `${today} · ${summary(query.data.repliesDue)}` : today}
    >
      <Loaded query={query} what="your dashboard">
        {({ repliesDue, nextCalls, pipeline }) => (
          <>
            <Columns aside={<NextCalls calls={nextCalls} now={now} />}>
              <RepliesDue {...repliesDue} />
            </Columns>
            <Pipeline stages={pipeline} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
