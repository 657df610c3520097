import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { freeHoursOf } from "~/features/assistants/model";
import { formatAbsence } from "~/features/assistants/time-off/dates";
import { clientName } from "~/features/clients/model";
import { MissingPapersWarning } from "~/features/papers/ui/send/missing-papers-warning";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Field, Input, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { TeamPreview } from "../team/team-preview";

const NO_ONE = "no-one";

export type Affected = Output<typeof api.cover.listAffected>[number];
type CoverDialogProps = { affected: Affected; onClose: () => void };

export function CoverDialog({ affected, onClose }: CoverDialogProps) {
  const { timeOffId, placementId, assistantName } = affected;
  const query = useQuery(
    orpc.cover.listStandIns.queryOptions({ input: { timeOffId, placementId } }),
  );
  const form = useApiForm({
    values: {
      assistantId: "",
      hoursPerWeek: String(affected.hoursPerWeek),
      allowOverbooking: false,
    },
    submit: ({ hoursPerWeek, ...values }) =>
      values.assistantId === NO_ONE
        ? api.cover.doWithout({ timeOffId, placementId })
        : api.cover.giveStandIn({
            ...values,
            timeOffId,
            placementId,
            hoursPerWeek: Number(hoursPerWeek),
          }),
    onSaved: toasts("Cover arranged", onClose).onSuccess,
  });
  const typed = form.watch();
  const chosen = query.data?.find(({ id }) => id === typed.assistantId);
  const hoursPerWeek = Number(typed.hoursPerWeek);
  const standIn = chosen && hoursPerWeek > 0 && { assistantId: chosen.id, hoursPerWeek };
  const preview = useQuery(
    orpc.cover.previewStandIn.queryOptions({
      input: standIn ? { timeOffId, placementId, ...standIn } : skipToken,
      enabled: Boolean(standIn) && !form.isSaving,
      placeholderData: standIn ? keepPreviousData : undefined,
    }),
  );

  return (
    <FormDialog
      title={`Cover for ${clientName(affected)}`}
      description={`${assistantName} is away: ${formatAbsence(affected)}. A stand-in can open this client on those days only.`}
      label="Save and notify the client"
      form={form}
      onClose={onClose}
    >
      <Loaded query={query} what="the available assistants">
        {(standIns) => (
          <Field
            label="Stand-in"
            hint="Free hours are for the days of the absence. Assistants who are away then are not listed."
            error={form.errorOf("assistantId")}
          >
            <Select {...form.register("assistantId")}>
              <option value="">Choose a stand-in</option>
              {standIns.map((assistant) => (
                <option key={assistant.id} value={assistant.id}>
                  {assistant.name} · {freeHoursOf(assistant)} h free
                  {assistant.knowsClient && " · knows this client"}
                  {!assistant.isCertified && " · not certified"}
                </option>
              ))}
              <option value={NO_ONE}>No stand-in: only notify the client</option>
            </Select>
          </Field>
        )}
      </Loaded>
      {typed.assistantId !== NO_ONE && (
        <Field label="Hours per week" error={form.errorOf("hoursPerWeek")}>
          <Input inputMode="numeric" {...form.register("hoursPerWeek")} />
        </Field>
      )}
      {chosen && <MissingPapersWarning assistantIds={[chosen.id]} />}
      <TeamPreview
        query={preview}
        override={{ label: "Assign this stand-in anyway", ...form.register("allowOverbooking") }}
      />
    </FormDialog>
  );
}
