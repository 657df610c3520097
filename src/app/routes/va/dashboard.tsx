import { useQuery } from "@tanstack/react-query";
import { UserRound } from "lucide-react";
import { href, Link } from "react-router";
import { useMe } from "~/features/accounts/ui/session/session";
import { MyProfileGaps, MyWeek } from "~/features/assistants/ui/profile/my-profile";
import { MyTimeOff } from "~/features/assistants/ui/time-off/my-time-off";
import { MyOnboarding } from "~/features/matching/ui/journey/onboarding";
import { MyTestTasks } from "~/features/matching/ui/test-tasks/my-test-tasks";
import { LoggedThisWeek } from "~/features/hours/ui/week/logged-this-week";
import { PapersToSign } from "~/features/papers/ui/va/own-papers";
import { MyClients } from "~/features/placements/ui/my-clients/my-clients";
import { MyDay } from "~/features/workday/ui/day/my-day";
import { ReportsDue } from "~/features/reports/ui/staff/reports-due";
import { MyTrainingSummary } from "~/features/training/ui/learning/my-training-summary";
import { orpc } from "~/platform/api/queries";
import { formatFullDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { buttonClass } from "~/ui/button";
import { useNow } from "~/ui/hooks/use-now";
import { viewerZoneName } from "~/ui/local-time";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";

export default function VaDashboardRoute() {
  // An assistant without a client has no tasks, so training takes their place.
  const isUnplaced = useQuery(orpc.placements.listMyClients.queryOptions()).data?.length === 0;
  return (
    <Page
      name="Dashboard"
      title={`Welcome, ${useMe().name}`}
      subtitle={`${formatFullDate(useNow(), viewerZone())} · ${viewerZoneName()}`}
      actions={
        <Link to={href("/va/profile")} className={buttonClass()}>
          <UserRound /> My profile
        </Link>
      }
    >
      <Columns
        aside={
          <>
            <ReportsDue />
            <LoggedThisWeek />
            {!isUnplaced && <MyTrainingSummary />}
            <MyWeek />
            <MyTimeOff />
          </>
        }
      >
        <PapersToSign />
        <MyProfileGaps />
        <MyTestTasks />
        <MyOnboarding />
        {isUnplaced ? <MyTrainingSummary /> : <MyDay />}
        <MyClients title="Your clients" />
      </Columns>
    </Page>
  );
}
