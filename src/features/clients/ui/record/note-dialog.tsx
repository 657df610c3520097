import { NotebookPen } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Field, Options, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { type ActivityType, handwrittenTypes } from "../../model";
import { draftName } from "./drafts";

const typeLabels = { note: "Note", call: "Call", meeting: "Meeting", email: "Email" };

type NoteDialogProps = {
  clientId: string;
  /** The one to correct. */
  note?: { id: number; type: ActivityType; description: string };
  onClose: () => void;
};

export function NoteDialog({ clientId, note, onClose }: NoteDialogProps) {
  const form = useApiForm({
    values: {
      type: handwrittenTypes.find((type) => type === note?.type) ?? "note",
      description: note?.description ?? "",
    },
    draft: draftName(clientId, "note") + String(note?.id ?? ""),
    edit: note && ((edit) => api.clients.changeNote({ ...edit, id: note.id })),
    submit: async (values) => {
      await api.clients.addNote({ ...values, id: clientId });
    },
    onSaved: () => {
      toast.success(note ? "Updated successfully" : "Added to the client’s activity");
      onClose();
    },
  });

  return (
    <FormDialog title={note ? "Edit note" : "Add Note"} form={form} label="Save" onClose={onClose}>
      <Field label="What happened" error={form.errorOf("description")}>
        <Textarea rows={5} {...form.register("description")} />
      </Field>
      <Field label="Log it as">
        <Select {...form.register("type")}>
          <Options labels={typeLabels} />
        </Select>
      </Field>
    </FormDialog>
  );
}

export function AddNoteButton({ clientId }: { clientId: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <NotebookPen /> Add Note
      </Button>
      {isOpen && <NoteDialog clientId={clientId} onClose={() => setOpen(false)} />}
    </>
  );
}
