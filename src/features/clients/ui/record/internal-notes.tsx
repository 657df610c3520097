import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { errorCode, errorMessage, fieldProblems } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { readDraft, writeDraft } from "~/ui/drafts";
import { Field, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import type { Client } from "./loaded-client";
import { draftName } from "./drafts";

/** Her text, with the version that she began from. */
type Draft = { notes: string; version: number };

/** The saved text, followed by those of her lines that it lacks. */
function combined(saved: string, hers: string): string {
  const savedLines = new Set(saved.split("\n"));
  const added = hers.split("\n").filter((line) => line === "" || !savedLines.has(line));
  return `${saved}\n\n${added.join("\n").trim()}`.trim();
}

export function InternalNotes({ client }: { client: Client }) {
  const { id, internalNotes: saved, notesVersion } = client;
  const name = draftName(id, "internal-notes");
  const [draft, setDraft] = useState(() => readDraft(name) as Draft | null);
  useEffect(() => writeDraft(name, draft), [name, draft]);

  const queryClient = useQueryClient();
  const save = useMutation(
    orpc.clients.saveInternalNotes.mutationOptions({
      onSuccess: ({ version }, sent) => {
        // What she typed during the save stays, and now begins from what was saved.
        setDraft((typed) => (typed && typed.notes !== sent.notes ? { ...typed, version } : null));
        // For when she has already left the tab.
        if ((readDraft(name) as Draft | null)?.notes === sent.notes) writeDraft(name, null);
        toast.success("Updated successfully");
      },
      onError: (error) =>
        errorCode(error) === "CONFLICT"
          ? queryClient.invalidateQueries({ queryKey: orpc.clients.get.key() })
          : toast.error("Failed to update"),
    }),
  );

  const { notes, version } = draft ?? { notes: saved, version: notesVersion };
  const isDirty = notes !== saved;
  const hasConflict = isDirty && version !== notesVersion && !save.isPending;
  const fieldProblem = fieldProblems(save.error).notes;
  function resolve(next: string) {
    save.reset();
    setDraft({ notes: next, version: notesVersion });
  }

  return (
    <Panel>
      <PanelHeader title="Internal Notes" note="Only admins can read these" />
      <PanelBody>
        <form
          className="grid gap-3"
          onSubmit={(event) => {
            event.preventDefault();
            save.mutate({ id, notes, version });
          }}
        >
          {hasConflict && (
            <Notice tone="warning">
              Someone else saved these notes while you were writing. Both versions are here: choose
              what to keep, then save.
            </Notice>
          )}
          <div className="grid gap-3 lg:auto-cols-fr lg:grid-flow-col">
            <Field label={hasConflict ? "Your version" : "Notes"} error={fieldProblem}>
              <Textarea
                rows={10}
                placeholder="Add internal notes (not visible to VA or client)..."
                value={notes}
                onChange={({ target }) =>
                  setDraft({ notes: target.value, version: isDirty ? version : notesVersion })
                }
              />
            </Field>
            {hasConflict && (
              <Field label="Their version">
                <Textarea rows={10} readOnly value={saved} />
              </Field>
            )}
          </div>
          {hasConflict ? (
            <div className="flex flex-wrap gap-2">
              <Button variant="primary" onClick={() => resolve(combined(saved, notes))}>
                Keep both
              </Button>
              <Button onClick={() => resolve(notes)}>Keep only mine</Button>
              <Button onClick={() => resolve(saved)}>Keep only theirs</Button>
            </div>
          ) : (
            <FormFooter
              label="Save Notes"
              form={{
                isDirty,
                isSaving: save.isPending,
                problem: save.error && !fieldProblem ? errorMessage(save.error) : undefined,
              }}
            />
          )}
        </form>
      </PanelBody>
    </Panel>
  );
}
