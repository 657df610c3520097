import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { LocalDate } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { vaPaperPath } from "../../model";
import { PdfLink } from "../text/pdf-link";
import { Row, StateBadge } from "../text/row";

const useOwnPapers = () => useQuery(orpc.papers.mine.list.queryOptions());

export function OwnPapers() {
  return (
    <Panel>
      <PanelHeader title="Your papers" />
      <Loaded query={useOwnPapers()} what="your papers">
        {(papers) =>
          papers.length === 0 ? (
            <EmptyState
              title="Nothing to sign"
              hint="When the agency sends you a paper, it appears here and you get an email."
            />
          ) : (
            <ul aria-label="Your papers">
              {papers.map((paper) => (
                <Row
                  key={paper.id}
                  title={paper.title}
                  badges={<StateBadge state={paper.state} />}
                  detail={
                    <>
                      {paper.signedAt ? "Signed" : "Sent"}{" "}
                      <LocalDate at={paper.signedAt ?? paper.sentAt} />
                    </>
                  }
                >
                  <Link
                    to={vaPaperPath(paper.id)}
                    className={buttonClass(paper.signedAt ? "plain" : "primary")}
                  >
                    {paper.signedAt ? "Read" : "Read and sign"}
                    <span className="sr-only">: {paper.title}</span>
                  </Link>
                  {paper.signedAt && <PdfLink portal="va" paper={paper} />}
                </Row>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** For the assistant's dashboard. */
export function PapersToSign() {
  const waiting = useOwnPapers().data?.filter(({ state }) => state === "waiting") ?? [];
  return waiting.map(({ id, title }) => (
    <Notice key={id} tone="warning">
      “{title}” is waiting for your signature.{" "}
      <Link to={vaPaperPath(id)}>
        Read and sign<span className="sr-only">: {title}</span>
      </Link>
    </Notice>
  ));
}
