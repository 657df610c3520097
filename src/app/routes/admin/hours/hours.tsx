import { useQuery } from "@tanstack/react-query";
import { useMe } from "~/features/accounts/ui/session/session";
import { EnterTimeButton } from "~/features/hours/ui/approval/enter-time-button";
import { WeekQueue } from "~/features/hours/ui/approval/week-queue";
import { CurrentPeriods } from "~/features/hours/ui/periods/current-periods";
import { TimeReport } from "~/features/hours/ui/report/time-report";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Page } from "~/ui/page";
import { Tabs } from "~/ui/tabs";

const SUBTITLE = "Approved time is what clients are billed for and assistants are paid for.";

function AllHours() {
  const [tab] = useUrlParam("tab", ["clients", "entries"]);
  const waiting = useQuery(orpc.hours.weeks.countSubmitted.queryOptions());
  return (
    <Page title="Hours" subtitle={SUBTITLE} actions={<EnterTimeButton />}>
      <Tabs
        label="Hours sections"
        tabs={[
          { label: "To approve", to: ".", isCurrent: tab === null, count: waiting.data },
          { label: "Clients", to: "?tab=clients", isCurrent: tab === "clients" },
          { label: "Entries", to: "?tab=entries", isCurrent: tab === "entries" },
        ]}
      />
      {tab === null && <WeekQueue />}
      {tab === "clients" && <CurrentPeriods />}
      {tab === "entries" && <TimeReport />}
    </Page>
  );
}

export default function HoursRoute() {
  if (may(useMe(), "hours")) return <AllHours />;
  return (
    <Page title="Hours" subtitle={SUBTITLE}>
      <TimeReport />
    </Page>
  );
}
