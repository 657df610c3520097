import { href, Link } from "react-router";
import { toast } from "sonner";
import { freeHoursOf } from "~/features/assistants/model";
import { api } from "~/platform/api/client";
import { buttonClass } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Checkbox, Field, Input, Options, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { EmptyState } from "~/ui/states";
import { updateToasts } from "~/ui/toasts";
import { overbookingOf } from "../../model";
import type { Placement, Team } from "./use-team";

/** The options of a select, as labels by assistant id. */
export function assistantLabels(choices: Team["choices"]): Record<string, string> {
  return Object.fromEntries(
    choices.map((assistant) => {
      const warning = assistant.isCertified ? "" : " · not certified";
      return [assistant.id, `${assistant.name} · ${freeHoursOf(assistant)} h free${warning}`];
    }),
  );
}

export type AssignStep = {
  /** The placement to change. With none, an assistant is added. */
  changes?: Placement;
  /** The assistant who is selected when the dialog opens. */
  assistantId?: string;
};

type AssignDialogProps = AssignStep & { team: Team; onClose: () => void };

export function AssignDialog({ team, changes, assistantId, onClose }: AssignDialogProps) {
  const placementOf = (id: string) => team.active.find((one) => one.assistantId === id);
  const choices = team.choices.filter(({ id }) => changes ?? !placementOf(id));
  const form = useApiForm({
    values: {
      assistantId: assistantId ?? changes?.assistantId ?? "",
      hoursPerWeek: String(changes?.hoursPerWeek ?? ""),
      startsOn: "",
      allowOverbooking: false,
    },
    submit: (values) =>
      api.placements.assign({
        ...values,
        hoursPerWeek: Number(values.hoursPerWeek),
        clientId: team.clientId,
        replacesId: changes?.id,
      }),
    onSaved: updateToasts(onClose).onSuccess,
    onFailed: () => toast.error("Failed to update"),
  });
  const typed = form.watch();
  const chosen = choices.find(({ id }) => id === typed.assistantId);
  const hasAlready = [...team.active, ...team.held].find((one) => one.assistantId === chosen?.id);
  const addedHours = Number(typed.hoursPerWeek) - (hasAlready?.hoursPerWeek ?? 0);
  const overbooking = chosen && overbookingOf(chosen, addedHours);
  const title = changes ? "Change VA" : "Assign VA";

  if (choices.length === 0) {
    return (
      <Dialog title={title} onClose={onClose}>
        <EmptyState title="No assistant is available" hint="Mark an assistant as Available first.">
          <Link to={href("/admin/vas")} className={buttonClass()}>
            See your assistants
          </Link>
        </EmptyState>
      </Dialog>
    );
  }
  return (
    <FormDialog title={title} form={form} label="Save assignment" onClose={onClose}>
      <Field label="Assistant" error={form.errorOf("assistantId")}>
        <Select {...form.register("assistantId")}>
          <option value="">Choose an assistant</option>
          <Options labels={assistantLabels(choices)} />
        </Select>
      </Field>
      <Field label="Hours per week" error={form.errorOf("hoursPerWeek")}>
        <Input inputMode="numeric" {...form.register("hoursPerWeek")} />
      </Field>
      {chosen && !placementOf(chosen.id) && (
        <Field
          label="First day"
          hint="Leave blank to start today."
          error={form.errorOf("startsOn")}
        >
          <Input type="date" {...form.register("startsOn")} />
        </Field>
      )}
      {changes && chosen && chosen.id !== changes.assistantId && (
        <Notice tone="info">
          {changes.assistantName}’s placement ends {typed.startsOn ? "on the day before" : "now"}.{" "}
          {chosen.name} takes over the open tasks and the handbook.
        </Notice>
      )}
      {overbooking && (
        <Notice tone="warning">
          {overbooking}
          <Checkbox label="Assign anyway" {...form.register("allowOverbooking")} />
        </Notice>
      )}
    </FormDialog>
  );
}
