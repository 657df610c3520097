import { draftName } from "~/features/clients/ui/record/drafts";
import { api } from "~/platform/api/client";
import { formatCalendarDate } from "~/platform/time/format";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { awaitsAnswer } from "../../standing";
import { renewalText } from "../../wording";
import { PlanFields, planGridClass } from "../plan/plan-fields";
import { planSlugOf, planValuesOf, readPlan, withNumbers } from "../plan/plan-values";
import { type Agreements, type Live, type Settings, useSettings } from "../client/use-agreements";
import { WordingPreview } from "../plan/wording-text";

type RenewDialogProps = { of: Agreements; agreement: Live; onClose: () => void };

function RenewForm({
  of,
  agreement,
  settings,
  onClose,
}: RenewDialogProps & { settings: Settings }) {
  const { clientId, clientName } = of;
  const { renewal } = agreement;
  const [soonest = renewal.startsOn] = renewal.possibleStarts;
  const form = useApiForm({
    values: {
      ...planValuesOf({ ...agreement.plan, termMonths: renewal.termMonths }),
      startsOn: awaitsAnswer(renewal) ? renewal.startsOn : soonest,
      name: clientName,
    },
    draft: draftName(clientId, "renewal"),
    submit: (values) =>
      api.agreements.recordRenewal({
        ...withNumbers(values),
        packageSlug: planSlugOf(values.packageSlug),
        clientId,
      }),
    onSaved: toasts("Her new terms are recorded", onClose).onSuccess,
  });
  const typed = form.watch();
  const plan = readPlan(typed);
  const facts = plan && { ...settings, clientName, startsOn: typed.startsOn, plan };

  return (
    <form noValidate className="grid gap-4 md:grid-cols-2" onSubmit={form.onSubmit}>
      <div className={planGridClass}>
        <PlanFields form={form} typed={typed} settings={settings} />
        <Field label="From" error={form.errorOf("startsOn")}>
          <Select {...form.register("startsOn")}>
            {renewal.possibleStarts.map((date) => (
              <option key={date} value={date}>
                {formatCalendarDate(date)}
              </option>
            ))}
          </Select>
        </Field>
        <Field
          label="Accepted by"
          hint="Your name is kept beside it."
          className="col-span-full"
          error={form.errorOf("name")}
        >
          <Input {...form.register("name")} />
        </Field>
      </div>
      <WordingPreview text={facts && renewalText(settings.wording, facts)} />
      <FormFooter form={{ ...form, isDirty: false }} label="Record new terms" />
    </form>
  );
}

export function RenewDialog(props: RenewDialogProps) {
  return (
    <Dialog
      wide
      title={awaitsAnswer(props.agreement.renewal) ? "Renew her agreement" : "Change her plan"}
      description="Record what she has agreed to, and she gets a copy. A new term begins on a billing day, and her assistant’s weekly hours follow then."
      onClose={props.onClose}
    >
      <Loaded query={useSettings()} what="your packages">
        {(settings) => <RenewForm {...props} settings={settings} />}
      </Loaded>
    </Dialog>
  );
}
