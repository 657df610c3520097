import { useQuery } from "@tanstack/react-query";
import { Send, Upload } from "lucide-react";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import type { Signer } from "../../model";
import { MissingPapersWarning } from "../send/missing-papers-warning";
import { SendPaperDialog } from "../send/send-paper-dialog";
import { UploadPaperDialog } from "../uploads/upload-dialogs";
import { UploadRow } from "../uploads/upload-row";
import { PaperRow } from "./paper-row";

/** The Papers tab of an assistant or a client. */
export function SignerPapers({ signer, name }: { signer: Signer; name: string }) {
  const query = useQuery(orpc.papers.listOf.queryOptions({ input: signer }));
  const [dialog, setDialog] = useState<"send" | "upload" | null>(null);
  const close = () => setDialog(null);
  return (
    <>
      {signer.assistantId && <MissingPapersWarning assistantIds={[signer.assistantId]} />}
      <Panel>
        <PanelHeader title="Papers">
          <Button onClick={() => setDialog("upload")}>
            <Upload /> Upload a signed file
          </Button>
          <Button variant="primary" onClick={() => setDialog("send")}>
            <Send /> Send a paper
          </Button>
        </PanelHeader>
        <Loaded query={query} what="the papers">
          {({ papers, uploads }) =>
            papers.length + uploads.length === 0 ? (
              <EmptyState
                title="No papers yet"
                hint="Send a paper to sign, or upload one that was signed elsewhere."
              />
            ) : (
              <ul aria-label="Papers">
                {papers.map((paper) => (
                  <PaperRow key={paper.id} paper={paper} name={name} />
                ))}
                {uploads.map((upload) => (
                  <UploadRow key={upload.id} kind="uploads" upload={upload} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Panel>
      {dialog === "send" && <SendPaperDialog signer={signer} name={name} onClose={close} />}
      {dialog === "upload" && <UploadPaperDialog signer={signer} name={name} onClose={close} />}
    </>
  );
}
