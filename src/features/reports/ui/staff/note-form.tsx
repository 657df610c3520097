import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Field, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { reportLimits } from "../../model";

type NoteFormProps = { clientId: string; startsOn: string; text: string; hint: string };

export function NoteForm({ clientId, startsOn, text, hint }: NoteFormProps) {
  const form = useApiForm({
    values: { text },
    draft: `period-note:${clientId}:${startsOn}`,
    edit: (edit) => api.reports.saveNote({ ...edit, clientId, startsOn }),
    onSaved: () => void toast.success("Note saved"),
  });
  return (
    <form noValidate className="grid grid-cols-1 gap-3" onSubmit={form.onSubmit}>
      <Field
        label="Your note"
        hint={`${hint} Up to ${reportLimits.note.toLocaleString("en-US")} characters.`}
        error={form.errorOf("text")}
      >
        <Textarea
          rows={4}
          placeholder="What went well, and what could you take on next month?"
          {...form.register("text")}
        />
      </Field>
      <FormFooter form={form} label="Save note" />
    </form>
  );
}
