import { useState } from "react";
import { Link } from "react-router";
import { Offer } from "~/features/agreements/ui/my/offer";
import { myPagePath } from "~/features/clients/my-page/model";
import { BalanceCard } from "~/features/hours/ui/my/balance-card";
import { Calls } from "~/features/matching/ui/my/calls";
import { ReplacementButton } from "~/features/matching/ui/my/replacement-button";
import { Shortlist } from "~/features/matching/ui/my/shortlist";
import { Timeline } from "~/features/matching/ui/my/timeline";
import { PapersNote } from "~/features/papers/ui/my/my-papers";
import { SoonestTasks } from "~/features/workspace/ui/my/my-tasks";
import { Team } from "~/features/placements/ui/my/team";
import { RevokeChecklists } from "~/features/tool-access/ui/my/my-tools";
import { Note, Part } from "~/ui/site/my/pieces";
import type { Route } from "./+types/overview";
import { DueNote } from "./due-note";
import { NextStep } from "./next-step";
import { orSignIn, privateMeta } from "./page";
import { useReturnToTop } from "./use-return-to-top";

export const meta = privateMeta("Client portal");

export async function loader({ context: { api }, request }: Route.LoaderArgs) {
  const [journey, agreements, team, periods, tasks, { checklists }, [checkIn], due, papers] =
    await orSignIn(
      request,
      Promise.all([
        api.matching.my.get(),
        api.agreements.my.get(),
        api.my.getTeam(),
        api.hours.my.listPeriods(),
        api.my.tasks.list(),
        api.toolAccess.my.list(),
        api.checkIns.my.listOpen(),
        api.billing.my.getDue(),
        api.papers.my.list(),
      ]),
    );
  const period = periods.find(({ isCurrent }) => isCurrent);
  return {
    journey,
    ...agreements,
    team,
    period,
    openTasks: tasks.open,
    checklists,
    checkIn,
    due,
    papers,
  };
}

function Work({ journey, team, period, openTasks }: Route.ComponentProps["loaderData"]) {
  return (
    <div className="split">
      <div>
        <Team
          team={team}
          actionFor={({ assistantId, isStandIn }) => {
            const assistant = journey.replaceable.find((one) => one.assistantId === assistantId);
            return assistant && !isStandIn && <ReplacementButton {...assistant} />;
          }}
        />
        <SoonestTasks open={openTasks} />
      </div>
      <div>
        {period && (
          <div className="part">
            <BalanceCard period={period}>
              <Link className="link" to={myPagePath("hours")}>
                See every entry
              </Link>
            </BalanceCard>
          </div>
        )}
        <Calls {...journey} />
      </div>
    </div>
  );
}

export default function OverviewRoute({ loaderData: page }: Route.ComponentProps) {
  const { journey, offer, team } = page;
  const { step, timeline, candidates } = journey;
  const [hasAnswered, setAnswered] = useState(false);
  useReturnToTop(`${step} ${timeline?.chosenName} ${hasAnswered}`);

  return (
    <>
      {hasAnswered && <Note tone="ok">Thank you. We received your answer.</Note>}
      <DueNote {...page.due} />
      <PapersNote papers={page.papers} />
      <NextStep {...page} onAnswered={() => setAnswered(true)} />
      {step === "choose" && <Shortlist journey={journey} />}
      {offer && <Offer offer={offer} />}
      {timeline && <Timeline clock={timeline} />}
      {step !== "choose" && candidates.length > 0 && (
        <Part title="Your shortlist" note="You can change your mind until you accept your plan.">
          <Shortlist journey={journey} />
        </Part>
      )}
      <RevokeChecklists checklists={page.checklists} />
      {team.members.length > 0 ? <Work {...page} /> : <Calls {...journey} />}
    </>
  );
}
