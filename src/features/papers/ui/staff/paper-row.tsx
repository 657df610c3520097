import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { ConfirmDialog, Dialog } from "~/ui/dialog";
import { LocalDate } from "~/ui/local-time";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { PaperText } from "../text/paper-text";
import { PdfLink } from "../text/pdf-link";
import { Row, StateBadge } from "../text/row";
import { SignatureFacts } from "../text/signature-facts";

type PaperLine = Output<typeof api.papers.listOf>["papers"][number];

function ReadDialog({ paper: { id, title }, onClose }: { paper: PaperLine; onClose: () => void }) {
  const query = useQuery(orpc.papers.get.queryOptions({ input: { id } }));
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Loaded query={query} what="the paper">
        {({ text, signedAt, signedName, sha256 }) => (
          <>
            <PaperText label="The text that was sent" text={text} />
            {signedAt && <SignatureFacts {...{ signedAt, signedName, sha256 }} />}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

type PaperRowProps = { paper: PaperLine; name: string; lead?: ReactNode };

export function PaperRow({ paper, name, lead }: PaperRowProps) {
  const { id, title, state, signedAt, remindersSent } = paper;
  const [dialog, setDialog] = useState<"read" | "withdraw" | null>(null);
  const close = () => setDialog(null);
  const withdraw = useMutation(
    orpc.papers.withdraw.mutationOptions(toasts("Paper withdrawn", close)),
  );
  return (
    <Row
      title={title}
      badges={<StateBadge state={state} />}
      detail={
        <>
          {lead}
          Sent <LocalDate at={paper.sentAt} />
          {signedAt && (
            <>
              {" "}
              · signed <LocalDate at={signedAt} />
            </>
          )}
          {state === "waiting" && remindersSent > 0 && " · reminded"}
        </>
      }
    >
      <Button onClick={() => setDialog("read")}>
        Read<span className="sr-only">: {title}</span>
      </Button>
      {state === "signed" && <PdfLink portal="admin" paper={paper} />}
      {state === "waiting" && (
        <Button onClick={() => setDialog("withdraw")}>
          Withdraw<span className="sr-only">: {title}</span>
        </Button>
      )}
      {dialog === "read" && <ReadDialog paper={paper} onClose={close} />}
      {dialog === "withdraw" && (
        <ConfirmDialog
          title={`Withdraw “${title}”?`}
          description={`${name} can no longer read or sign it, and is told by email.`}
          confirmLabel="Withdraw paper"
          isBusy={withdraw.isPending}
          onConfirm={() => withdraw.mutate({ id })}
          onClose={close}
        />
      )}
    </Row>
  );
}
