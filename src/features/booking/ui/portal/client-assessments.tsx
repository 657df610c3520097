import { useInfiniteQuery } from "@tanstack/react-query";
import { Fragment } from "react";
import { MarkRepliedButton, ReplyClock } from "~/features/clients/ui/enquiries/reply-status";
import { byCursor, orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { formatDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Disclosure } from "~/ui/disclosure";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded, ShowMore } from "~/ui/states";
import { type Assessment, AssessmentAnswers } from "./assessment-answers";

/** Her record repeats most of them, so they fold away once the reply and the call are done. */
function Answers({ assessment }: { assessment: Assessment }) {
  const answers = <AssessmentAnswers assessment={assessment} />;
  if (!assessment.repliedAt || assessment.call?.status !== "held") return answers;
  return (
    <Disclosure summary="Her answers">
      <div className="-mx-4 -mb-4">{answers}</div>
    </Disclosure>
  );
}

/** Every booking form that one client has sent, newest first. */
export function ClientAssessments({ clientId }: { clientId: string }) {
  const query = useInfiniteQuery(
    orpc.booking.assessments.list.infiniteOptions({
      ...byCursor,
      input: (cursor: string | null) => ({ clientId, cursor }),
    }),
  );
  if (query.data?.pages[0]?.total === 0) return null;

  return (
    <Panel aria-label="Assessments">
      <Loaded query={query} what="her assessments">
        {({ pages }) =>
          pages
            .flatMap((page) => page.items)
            .map((assessment) => (
              <Fragment key={assessment.id}>
                <PanelHeader
                  title="Her booking form"
                  note={formatDate(assessment.receivedAt, viewerZone())}
                >
                  <ReplyClock {...assessment} />
                  {!assessment.repliedAt && (
                    <MarkRepliedButton enquiryId={assessment.id} name={fullName(assessment)} />
                  )}
                </PanelHeader>
                <Answers assessment={assessment} />
              </Fragment>
            ))
        }
      </Loaded>
      <ShowMore query={query} label="Show older" />
    </Panel>
  );
}
