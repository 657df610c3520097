import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { describePause, agreementHeadline } from "~/features/agreements/ui/my/agreement-headline";
import { myPagePath } from "~/features/clients/my-page/model";
import { useClient } from "~/features/clients/ui/my/me";
import { JourneyOpening } from "~/features/matching/ui/my/journey-opening";
import { CheckInOpening } from "~/features/placements/ui/my/check-in";
import { AddTaskButton } from "~/features/workspace/ui/my/my-tasks";
import { api } from "~/platform/api/client";
import { Signature } from "~/ui/site/art/object-scenes";
import { InOrder, KeepingTime } from "~/ui/site/art/people-scenes";
import { Note, Opening } from "~/ui/site/my/pieces";
import type { Route } from "./+types/overview";

type NextStepProps = Route.ComponentProps["loaderData"] & { onAnswered: () => void };

/** Opens the overview with what the client most needs to do, or else what the client is waiting for. */
export function NextStep({ journey, agreement, team, checkIn, onAnswered }: NextStepProps) {
  const { firstName, today } = useClient();
  if (agreement?.state === "paused" && !journey.timeline) {
    return <Opening label="Overview" {...agreementHeadline(agreement)} aside={<KeepingTime />} />;
  }
  if (journey.step !== "working") {
    const coming = team.members.find(({ startsOn, isStandIn }) => startsOn > today && !isStandIn);
    return <JourneyOpening journey={journey} coming={coming} plan={agreement} />;
  }
  if (checkIn) {
    return (
      <CheckInOpening
        key={checkIn.id}
        assistantName={checkIn.assistantName}
        submit={(answer) => api.checkIns.my.answer({ ...answer, id: checkIn.id }).then(onAnswered)}
      />
    );
  }
  if (agreement?.renewal.choices.length) {
    return (
      <Opening label="Your next step" {...agreementHeadline(agreement)} aside={<Signature />}>
        <div className="actions">
          <Link className="btn" to={myPagePath("plan")}>
            See renewal options <ArrowRight />
          </Link>
        </div>
      </Opening>
    );
  }
  if (agreement?.state === "active" && agreement.endsOn) {
    return (
      <Opening label="Overview" {...agreementHeadline(agreement)} aside={<KeepingTime />}>
        {agreement.pause && <Note>{describePause(agreement.pause, agreement.endsOn)}</Note>}
        <div className="actions">
          <AddTaskButton />
        </div>
      </Opening>
    );
  }
  return (
    <Opening
      label={firstName ? `Hello, ${firstName}` : "Overview"}
      title={
        <>
          What would you <em>like to delegate?</em>
        </>
      }
      lead="Add a task, and it appears on your assistant’s list right away."
      aside={<InOrder />}
    >
      {agreement?.pause && <Note>{describePause(agreement.pause, agreement.endsOn)}</Note>}
      <div className="actions">
        <AddTaskButton />
      </div>
    </Opening>
  );
}
