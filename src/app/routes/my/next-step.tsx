import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { describePause, standingOf } from "~/features/agreements/ui/my/standing";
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

/** The one thing that leads her page: whatever most needs her, or else what she is waiting for. */
export function NextStep({ journey, agreement, team, checkIn, onAnswered }: NextStepProps) {
  const { firstName, today } = useClient();
  if (agreement?.state === "paused" && !journey.timeline) {
    return <Opening label="Your page" {...standingOf(agreement)} aside={<KeepingTime />} />;
  }
  if (journey.step !== "working") {
    const coming = team.members.find(({ startsOn, isStandIn }) => startsOn > today && !isStandIn);
    return <JourneyOpening journey={journey} coming={coming} />;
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
      <Opening label="Your next step" {...standingOf(agreement)} aside={<Signature />}>
        <div className="actions">
          <Link className="btn" to={myPagePath("plan")}>
            See my choices <ArrowRight />
          </Link>
        </div>
      </Opening>
    );
  }
  if (agreement?.state === "active" && agreement.endsOn) {
    return (
      <Opening label="Your page" {...standingOf(agreement)} aside={<KeepingTime />}>
        <div className="actions">
          <AddTaskButton />
        </div>
      </Opening>
    );
  }
  return (
    <Opening
      label={firstName ? `Hello, ${firstName}` : "Your page"}
      title={
        <>
          What would you <em>hand over next?</em>
        </>
      }
      lead="Write it down here, and it is on your assistant’s list at once."
      aside={<InOrder />}
    >
      {agreement?.pause && <Note>{describePause(agreement.pause)}</Note>}
      <div className="actions">
        <AddTaskButton />
      </div>
    </Opening>
  );
}
