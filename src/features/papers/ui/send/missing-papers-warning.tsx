import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, useState } from "react";
import { orpc } from "~/platform/api/queries";
import { Notice } from "~/ui/notice";
import { SendPaperDialog } from "./send-paper-dialog";

type Sending = Omit<ComponentProps<typeof SendPaperDialog>, "onClose">;

/** Names the required papers that these assistants lack, and offers to send each. Blank ids are ignored. */
export function MissingPapersWarning({ assistantIds }: { assistantIds: string[] }) {
  const ids = assistantIds.filter(Boolean);
  const query = useQuery(
    orpc.papers.listMissing.queryOptions({ input: { assistantIds: ids }, enabled: ids.length > 0 }),
  );
  const [sending, setSending] = useState<Sending | null>(null);
  const missing = query.data ?? [];

  return (
    <div className="col-span-full empty:hidden">
      {query.isLoadingError && (
        <Notice tone="warning">
          We couldn’t check the required papers.{" "}
          <button type="button" className="underline" onClick={() => void query.refetch()}>
            Try again
          </button>
        </Notice>
      )}
      {missing.length > 0 && (
        <Notice tone="warning">
          <ul className="grid gap-1">
            {missing.flatMap(({ assistantId, name, templates }) =>
              templates.map(({ id, title, isWaiting }) => (
                <li key={`${assistantId} ${id}`}>
                  {name} has not signed “{title}”.{" "}
                  {isWaiting ? (
                    "It was sent, and is waiting for a signature."
                  ) : (
                    <button
                      type="button"
                      className="underline"
                      onClick={() => setSending({ signer: { assistantId }, name, templateId: id })}
                    >
                      Send it now
                      <span className="sr-only">
                        : {title}, to {name}
                      </span>
                    </button>
                  )}
                </li>
              )),
            )}
          </ul>
        </Notice>
      )}
      {sending && <SendPaperDialog {...sending} onClose={() => setSending(null)} />}
    </div>
  );
}
