import { useQuery } from "@tanstack/react-query";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Field, Options, Select, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { payoutFormValues } from "../../form-values";
import { payLimits, payoutMethodLabels } from "../../model";

// It keeps no draft, which would leave an account number in the browser's storage.
function PayoutForm({ payout }: { payout: Output<typeof api.pay.mine.getPayout> }) {
  const form = useApiForm({
    values: payoutFormValues(payout),
    edit: (edit) => api.pay.mine.savePayout(edit),
    onSaved: toasts("Payout details saved").onSuccess,
  });
  return (
    <form noValidate className="grid gap-3 px-4 pb-4" onSubmit={form.onSubmit}>
      {!payout?.details && (
        <Notice tone="info">
          {payout ? "Please enter your details again." : "Tell us where to send your pay."}
        </Notice>
      )}
      <Field label="Payout method" error={form.errorOf("method")}>
        <Select {...form.register("method")}>
          <Options labels={payoutMethodLabels} />
        </Select>
      </Field>
      <Field
        label="Account details"
        hint={`The account’s name and number, or its email address, in at most ${payLimits.payoutDetails} characters. They are stored encrypted.`}
        error={form.errorOf("details")}
      >
        <Textarea rows={4} autoComplete="off" spellCheck={false} {...form.register("details")} />
      </Field>
      <FormFooter form={form} label="Save details" />
    </form>
  );
}

export function MyPayout() {
  const query = useQuery(orpc.pay.mine.getPayout.queryOptions());
  return (
    <Panel>
      <PanelHeader title="Payout details" />
      <Loaded query={query} what="your payout details">
        {(payout) => <PayoutForm payout={payout} />}
      </Loaded>
    </Panel>
  );
}
