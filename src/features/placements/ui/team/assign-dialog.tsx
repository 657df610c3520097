import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { toast } from "sonner";
import { freeHoursOf } from "~/features/assistants/model";
import { MissingPapersWarning } from "~/features/papers/ui/send/missing-papers-warning";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { buttonClass } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { EmptyState } from "~/ui/states";
import { updateToasts } from "~/ui/toasts";
import { TeamPreview } from "./team-preview";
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

type Values = Record<"assistantId" | "hoursPerWeek" | "startsOn" | "hoursFrom", string> & {
  allowOverbooking: boolean;
};

type AssignDialogProps = AssignStep & { team: Team; onClose: () => void };

export function AssignDialog({ team, changes, assistantId, onClose }: AssignDialogProps) {
  const placementOf = (id: string) => team.active.find((one) => one.assistantId === id);
  const choices = team.choices.filter(({ id }) => changes ?? !placementOf(id));
  const assignmentOf = (values: Values) => ({
    ...values,
    hoursPerWeek: Number(values.hoursPerWeek),
    clientId: team.clientId,
    replacesId: changes?.id,
  });
  const form = useApiForm({
    values: {
      assistantId: assistantId ?? changes?.assistantId ?? "",
      hoursPerWeek: String(changes?.hoursPerWeek ?? ""),
      startsOn: "",
      hoursFrom: "",
      allowOverbooking: false,
    },
    submit: (values) => api.placements.assign(assignmentOf(values)),
    onSaved: updateToasts(onClose).onSuccess,
    onFailed: () => toast.error("Failed to update"),
  });
  const typed = form.watch();
  const chosen = choices.find(({ id }) => id === typed.assistantId);
  const isComplete = chosen && /^[1-9]\d?$/.test(typed.hoursPerWeek.trim());
  const preview = useQuery(
    orpc.placements.previewAssign.queryOptions({
      input: isComplete ? assignmentOf({ ...typed, allowOverbooking: false }) : skipToken,
      enabled: Boolean(isComplete) && !form.isSaving,
      placeholderData: isComplete ? keepPreviousData : undefined,
    }),
  );
  const own = chosen && placementOf(chosen.id);
  const coming = own ?? changes;
  const usualDay = coming?.isUpcoming && formatCalendarDate(coming.startsOn);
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
      {chosen && (!own || own.isUpcoming) && (
        <Field
          label="First day"
          hint={`Leave blank to start ${usualDay ? `on ${usualDay}` : "today"}.`}
          error={form.errorOf("startsOn")}
        >
          <Input type="date" {...form.register("startsOn")} />
        </Field>
      )}
      {own && (
        <Field
          label="New hours begin on"
          hint={`Leave blank for ${own.isUpcoming ? "the first day" : "today"}.`}
          error={form.errorOf("hoursFrom")}
        >
          <Input type="date" {...form.register("hoursFrom")} />
        </Field>
      )}
      {chosen && <MissingPapersWarning assistantIds={[chosen.id]} />}
      <TeamPreview
        query={preview}
        override={{ label: "Assign anyway", ...form.register("allowOverbooking") }}
      />
    </FormDialog>
  );
}
