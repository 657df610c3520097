import { NotebookPen } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Field, Options, Select, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { type ActivityType, handwrittenTypes } from "../../model";
import { CancelButton } from "./cancel-button";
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
    submit: async (values) => {
      if (note) await api.clients.changeNote({ ...values, id: note.id });
      else await api.clients.addNote({ ...values, id: clientId });
    },
    onSaved: () => {
      toast.success(note ? "Updated successfully" : "Added to her activity");
      onClose();
    },
  });

  return (
    <Dialog title={note ? "Edit note" : "Add Note"} onClose={onClose}>
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        <Field label="What happened" error={form.errorOf("description")}>
          <Textarea rows={5} {...form.register("description")} />
        </Field>
        <Field label="Log it as">
          <Select {...form.register("type")}>
            <Options labels={typeLabels} />
          </Select>
        </Field>
        <FormFooter form={form} label="Save">
          <CancelButton form={form} onClose={onClose} />
        </FormFooter>
      </form>
    </Dialog>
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
