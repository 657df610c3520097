import { href, Link } from "react-router";
import { freeHoursOf } from "~/features/assistants/model";
import { api } from "~/platform/api/client";
import { buttonClass } from "~/ui/button";
import { Checkbox, Field, Input, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { EmptyState } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { overbookingOf } from "../../model";
import type { Placement, Team } from "./use-team";

export function AssistantOptions({ choices }: { choices: Team["choices"] }) {
  return choices.map((assistant) => (
    <option key={assistant.id} value={assistant.id}>
      {assistant.name} · {freeHoursOf(assistant)} h free
      {assistant.certifications.length === 0 && " · not certified"}
    </option>
  ));
}

export type AssignStep = {
  /** The placement to change. With none, an assistant is added. */
  changes?: Placement;
  /** Who is chosen to begin with. */
  assistantId?: string;
};

type AssignFormProps = AssignStep & { team: Team; onDone: () => void };

export function AssignForm({ team, changes, assistantId, onDone }: AssignFormProps) {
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
    onSaved: toasts("Updated successfully", onDone).onSuccess,
  });
  const typed = form.watch();
  const chosen = choices.find(({ id }) => id === typed.assistantId);
  const hasAlready = [...team.active, ...team.held].find((one) => one.assistantId === chosen?.id);
  const addedHours = Number(typed.hoursPerWeek) - (hasAlready?.hoursPerWeek ?? 0);
  const overbooking = chosen && overbookingOf(chosen, addedHours);

  if (choices.length === 0) {
    return (
      <EmptyState title="No one is available" hint="Mark an assistant as Available to assign her.">
        <Link to={href("/admin/vas")} className={buttonClass()}>
          See your assistants
        </Link>
      </EmptyState>
    );
  }
  return (
    <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
      <Field label="Assistant" error={form.errorOf("assistantId")}>
        <Select {...form.register("assistantId")}>
          <option value="">Choose an assistant</option>
          <AssistantOptions choices={choices} />
        </Select>
      </Field>
      <Field label="Hours per week" error={form.errorOf("hoursPerWeek")}>
        <Input inputMode="numeric" {...form.register("hoursPerWeek")} />
      </Field>
      {chosen && !placementOf(chosen.id) && (
        <Field
          label="First day"
          hint="Left empty, she starts today."
          error={form.errorOf("startsOn")}
        >
          <Input type="date" {...form.register("startsOn")} />
        </Field>
      )}
      {changes && chosen && chosen.id !== changes.assistantId && (
        <Notice tone="info">
          {changes.assistantName}’s placement ends {typed.startsOn ? "on the day before" : "now"}.{" "}
          {chosen.name} takes over her open tasks and the handbook.
        </Notice>
      )}
      {overbooking && (
        <Notice tone="warning">
          {overbooking}
          <Checkbox label="Assign her anyway" {...form.register("allowOverbooking")} />
        </Notice>
      )}
      <FormFooter form={{ ...form, isDirty: false }} label="Save assignment" />
    </form>
  );
}
