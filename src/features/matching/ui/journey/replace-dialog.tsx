import { useNavigate } from "react-router";
import type { Placement } from "~/features/placements/ui/team/use-team";
import { api } from "~/platform/api/client";
import { Checkbox, Field, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { searchPath } from "../../model";

type ReplaceDialogProps = { clientId: string; team: Placement[]; onClose: () => void };

export function ReplaceDialog({ clientId, team, onClose }: ReplaceDialogProps) {
  const navigate = useNavigate();
  const form = useApiForm({
    draft: `replacement:${clientId}`,
    values: { assistantId: team[0]?.assistantId ?? "", reason: "", isClientRequest: false },
    submit: ({ isClientRequest, ...values }) =>
      api.matching.askForReplacement({
        ...values,
        clientId,
        askedBy: isClientRequest ? "client" : "owner",
      }),
    onSaved: toasts("Search started", () => void navigate(searchPath(clientId))).onSuccess,
  });
  return (
    <FormDialog
      title={`Replace ${team.length === 1 ? team[0]?.assistantName : "an assistant"}?`}
      description="A new 10-day search with the same brief starts today, and the client is notified. There is no fee and no new offer. The current assistant keeps working until the handover, and is notified once a replacement is chosen."
      label="Start the replacement"
      form={form}
      onClose={onClose}
    >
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
        label="Reason (optional)"
        hint="Only admins can read it."
        error={form.errorOf("reason")}
      >
        <Textarea rows={3} {...form.register("reason")} />
      </Field>
      <Checkbox label="The client asked for this" {...form.register("isClientRequest")} />
    </FormDialog>
  );
}
