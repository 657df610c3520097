import { useNavigate } from "react-router";
import type { Placement } from "~/features/placements/ui/team/use-team";
import { api } from "~/platform/api/client";
import { Dialog } from "~/ui/dialog";
import { Checkbox, Field, Select, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { searchPath } from "../../model";

type ReplaceDialogProps = { clientId: string; team: Placement[]; onClose: () => void };

export function ReplaceDialog({ clientId, team, onClose }: ReplaceDialogProps) {
  const navigate = useNavigate();
  const form = useApiForm({
    draft: `replacement:${clientId}`,
    values: { assistantId: team[0]?.assistantId ?? "", reason: "", isHerWish: false },
    submit: ({ isHerWish, ...values }) =>
      api.matching.askForReplacement({
        ...values,
        clientId,
        askedBy: isHerWish ? "client" : "owner",
      }),
    onSaved: toasts("The search has begun", () => void navigate(searchPath(clientId))).onSuccess,
  });
  return (
    <Dialog
      title={`Replace ${team.length === 1 ? team[0]?.assistantName : "an assistant"}?`}
      description="A search with the same brief begins today, on a new 10-day clock, and the client is told. There is no fee and no new offer. Her assistant works on until the changeover, and hears of it once a successor is chosen."
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        {team.length > 1 && (
          <Field label="Assistant to replace">
            <Select {...form.register("assistantId")}>
              {team.map(({ assistantId, assistantName }) => (
                <option key={assistantId} value={assistantId}>
                  {assistantName}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <Field
          label="Why (optional)"
          hint="Only admins can read it."
          error={form.errorOf("reason")}
        >
          <Textarea rows={3} {...form.register("reason")} />
        </Field>
        <Checkbox label="The client asked for this" {...form.register("isHerWish")} />
        <FormFooter form={{ ...form, isDirty: false }} label="Start the replacement" />
      </form>
    </Dialog>
  );
}
