import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Field, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Fact, Facts } from "~/ui/panel";
import {
  type AssessmentNotes,
  noteLabels,
  notesFrom,
  type NoteTopic,
  noteTopics,
} from "../../outcomes/model";

const prompts: Record<NoteTopic, string> = {
  goals: "Where does she want the business to be?",
  bottlenecks: "What holds her up, and which tools does she use?",
  quickWins: "What could an assistant take over in the first week?",
  idealAssistant: "Skills, working hours and manner",
  nextSteps: "What did you agree on?",
};

type NotesDialogProps = { callId: string; notes: AssessmentNotes | null; onClose: () => void };

export function NotesDialog({ callId, notes, onClose }: NotesDialogProps) {
  const [seen] = useState(() => notesFrom((topic) => notes?.[topic] ?? ""));
  const form = useApiForm({
    draft: `assessment-notes:${callId}`,
    // One field, so that a draft also remembers what it started from.
    values: { notes: { typed: seen, seen } },
    submit: (values) => api.booking.calls.saveNotes({ id: callId, ...values }),
    onSaved({ hasColleaguesText }) {
      toast.success(
        hasColleaguesText ? "Notes saved, beside what a colleague wrote meanwhile" : "Notes saved",
      );
      onClose();
    },
  });

  return (
    <Dialog
      wide
      title="Assessment notes"
      description="Only admins can read them."
      onClose={onClose}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid gap-4 sm:grid-cols-2">
        {noteTopics.map((topic) => (
          <Field
            key={topic}
            label={noteLabels[topic]}
            error={form.errorOf(`notes.typed.${topic}`)}
            className={topic === "nextSteps" ? "col-span-full" : undefined}
          >
            <Textarea
              rows={4}
              placeholder={prompts[topic]}
              {...form.register(`notes.typed.${topic}`)}
            />
          </Field>
        ))}
        <FormFooter form={form} label="Save notes">
          <Button onClick={onClose}>Later</Button>
        </FormFooter>
      </form>
    </Dialog>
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
