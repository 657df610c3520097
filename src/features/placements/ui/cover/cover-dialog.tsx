import { useQuery } from "@tanstack/react-query";
import { freeHoursOf } from "~/features/assistants/model";
import { formatAbsence } from "~/features/assistants/time-off/dates";
import { clientName } from "~/features/clients/model";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Dialog } from "~/ui/dialog";
import { Checkbox, Field, Input, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { overbookingOf } from "../../model";

const NO_ONE = "no-one";

export type Affected = Output<typeof api.cover.listAffected>[number];
type DialogProps = { affected: Affected; onClose: () => void };
type FormProps = DialogProps & { standIns: Output<typeof api.cover.listStandIns> };

function CoverForm({ affected, standIns, onClose }: FormProps) {
  const { timeOffId, placementId } = affected;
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
  const chosen = standIns.find(({ id }) => id === typed.assistantId);
  const overbooking = chosen && overbookingOf(chosen, Number(typed.hoursPerWeek));

  return (
    <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
      <Field
        label="Stand-in"
        hint="Free hours are for those days. Anyone who is away then is left out."
        error={form.errorOf("assistantId")}
      >
        <Select {...form.register("assistantId")}>
          <option value="">Choose a stand-in</option>
          {standIns.map((her) => (
            <option key={her.id} value={her.id}>
              {her.name} · {freeHoursOf(her)} h free
              {her.knowsClient && " · knows her"}
              {!her.isCertified && " · not certified"}
            </option>
          ))}
          <option value={NO_ONE}>No one: only tell her of the absence</option>
        </Select>
      </Field>
      {typed.assistantId !== NO_ONE && (
        <Field label="Hours per week" error={form.errorOf("hoursPerWeek")}>
          <Input inputMode="numeric" {...form.register("hoursPerWeek")} />
        </Field>
      )}
      {overbooking && (
        <Notice tone="warning">
          {overbooking}
          <Checkbox label="Have her stand in anyway" {...form.register("allowOverbooking")} />
        </Notice>
      )}
      <FormFooter form={{ ...form, isDirty: false }} label="Save and tell the client" />
    </form>
  );
}

export function CoverDialog({ affected, onClose }: DialogProps) {
  const { timeOffId, placementId, assistantName } = affected;
  const query = useQuery(
    orpc.cover.listStandIns.queryOptions({ input: { timeOffId, placementId } }),
  );
  return (
    <Dialog
      title={`Cover for ${clientName(affected)}`}
      description={`${assistantName} is away: ${formatAbsence(affected)}. A stand-in can open this client on those days only.`}
      onClose={onClose}
    >
      <Loaded query={query} what="who is free">
        {(standIns) => <CoverForm {...{ affected, standIns, onClose }} />}
      </Loaded>
    </Dialog>
  );
}
