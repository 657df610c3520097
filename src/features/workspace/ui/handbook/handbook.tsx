import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { readDraft } from "~/ui/drafts";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { SharedTextEditor } from "~/ui/shared-text-editor";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { type HandbookPart, handbookParts } from "../../model";

const HandbookText = lazy(() => import("./handbook-text"));

const parts = {
  goals: { title: "Goals", label: "What the client wants to achieve", rows: 4 },
  body: { title: "Handbook", label: "How the client likes things done", rows: 14 },
};

function Part({ clientId, part, text }: { clientId: string; part: HandbookPart; text: string }) {
  const { title, label, rows } = parts[part];
  const draft = `handbook.${part}.${clientId}`;
  const [isEditing, setEditing] = useState(() => readDraft(draft) !== null);
  const stop = () => setEditing(false);

  return (
    <>
      <PanelHeader title={title}>
        {!isEditing && (
          <Button aria-label={`Edit ${title.toLowerCase()}`} onClick={() => setEditing(true)}>
            Edit
          </Button>
        )}
      </PanelHeader>
      <PanelBody>
        {isEditing && (
          <SharedTextEditor
            label={label}
            hint="Shared with the client, their assistants and admins. Start a line with # for a heading, or - for a list."
            rows={rows}
            saved={text}
            draft={draft}
            submitLabel={`Save ${title.toLowerCase()}`}
            submit={(edit) => api.workspace.handbook.save({ ...edit, clientId, part })}
            onSaved={toasts(`${title} saved`, stop).onSuccess}
            onDiscard={stop}
          />
        )}
        {!isEditing && !text && (
          <p className="text-ink-muted">Nothing yet. Write down {label.toLowerCase()}.</p>
        )}
        {!isEditing && text && (
          <Suspense fallback={<p className="wrap-anywhere whitespace-pre-line">{text}</p>}>
            <HandbookText text={text} />
          </Suspense>
        )}
      </PanelBody>
    </>
  );
}

export function Handbook({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.workspace.handbook.get.queryOptions({ input: { clientId } }));
  return (
    <Panel>
      <Loaded query={query} what="the handbook">
        {(handbook) => (
          <>
            {handbookParts.map((part) => (
              <Part key={clientId + part} clientId={clientId} part={part} text={handbook[part]} />
            ))}
            {handbook.updatedAt && (
              <small className="block border-t px-4 py-2.5">
                Last edited by {handbook.updatedByName} on <LocalDate at={handbook.updatedAt} />
              </small>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
