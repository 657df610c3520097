import { useInfiniteQuery } from "@tanstack/react-query";
import { Fragment } from "react";
import { MarkRepliedButton, ReplyClock } from "~/features/clients/ui/reply-status";
import { byCursor, orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { formatDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded, ShowMore } from "~/ui/states";
import { AssessmentAnswers } from "./assessment-answers";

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
                <AssessmentAnswers assessment={assessment} />
              </Fragment>
            ))
        }
      </Loaded>
      <ShowMore query={query} label="Show older" />
    </Panel>
  );
}
