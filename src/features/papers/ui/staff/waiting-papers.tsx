import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { listOf } from "~/platform/text-rules";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { REMINDER_DAYS, signerPapersPath } from "../../model";
import { PaperRow } from "./paper-row";

export function WaitingPapers() {
  const query = useQuery(orpc.papers.listWaiting.queryOptions());
  return (
    <Panel>
      <PanelHeader
        title="Waiting for a signature"
        note={`Signers are reminded after ${listOf(REMINDER_DAYS.map(String))} days`}
      />
      <Loaded query={query} what="the papers">
        {(papers) =>
          papers.length === 0 ? (
            <EmptyState
              title="No papers are waiting"
              hint="To send one, open the Papers tab of an assistant or a client. Signed papers are there too."
            />
          ) : (
            <ul aria-label="Waiting for a signature">
              {papers.map((paper) => (
                <PaperRow
                  key={paper.id}
                  paper={paper}
                  name={paper.name}
                  lead={
                    <>
                      <Link to={signerPapersPath(paper)} className="underline underline-offset-3">
                        {paper.name}
                      </Link>
                      {" · "}
                    </>
                  }
                />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
