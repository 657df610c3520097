import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { SharedTextEditor } from "~/ui/shared-text-editor";
import type { Client } from "./loaded-client";
import { draftName } from "./drafts";

export function InternalNotes({ client }: { client: Client }) {
  const { id, internalNotes } = client;
  return (
    <Panel>
      <PanelHeader title="Internal Notes" note="Only admins who handle clients can read these" />
      <PanelBody>
        <SharedTextEditor
          label="Notes"
          placeholder="Add internal notes (not visible to VA or client)..."
          rows={10}
          saved={internalNotes}
          draft={draftName(id, "admin-notes")}
          submitLabel="Save Notes"
          submit={(edit) => api.clients.saveInternalNotes({ ...edit, id })}
          onSaved={() => toast.success("Updated successfully")}
          onFailed={() => toast.error("Failed to update")}
        />
      </PanelBody>
    </Panel>
  );
}
