import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Field, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Fact, Facts } from "~/ui/panel";
import { toasts } from "~/ui/toasts";
import {
  type AssessmentNotes,
  noteLabels,
  notesFormValues,
  type NoteTopic,
  noteTopics,
} from "../../outcomes/model";

const prompts: Record<NoteTopic, string> = {
  goals: "Where does the client want the business to be?",
  bottlenecks: "What slows the client down, and which tools do they use?",
  quickWins: "What could an assistant take over in the first week?",
  idealAssistant: "Skills, working hours and work style",
  nextSteps: "What did you agree on?",
};

type NotesDialogProps = { callId: string; notes: AssessmentNotes | null; onClose: () => void };

export function NotesDialog({ callId, notes, onClose }: NotesDialogProps) {
  const form = useApiForm({
    draft: `assessment-notes:${callId}`,
    values: notesFormValues(notes),
    edit: (edit) => api.booking.calls.saveNotes({ ...edit, id: callId }),
    onSaved: toasts("Notes saved", onClose).onSuccess,
  });

  return (
    <FormDialog
      wide
      title="Assessment notes"
      description="Only admins can read them."
      onClose={onClose}
      form={form}
      label="Save notes"
      cancelLabel="Discard changes"
      columns={2}
      actions={<Button onClick={onClose}>Finish later</Button>}
    >
      {noteTopics.map((topic) => (
        <Field
          key={topic}
          label={noteLabels[topic]}
          error={form.errorOf(topic)}
          className={topic === "nextSteps" ? "col-span-full" : undefined}
        >
          <Textarea rows={4} placeholder={prompts[topic]} {...form.register(topic)} />
        </Field>
      ))}
    </FormDialog>
  );
}

export function NotesFacts({ notes }: { notes: AssessmentNotes | null }) {
  const written = noteTopics.filter((topic) => notes?.[topic]);
  if (written.length === 0) return <p className="px-4 pb-4 text-ink-muted">No notes yet.</p>;
  return (
    <Facts>
      {written.map((topic) => (
        <Fact key={topic} label={noteLabels[topic]}>
          {notes?.[topic]}
        </Fact>
      ))}
    </Facts>
  );
}
