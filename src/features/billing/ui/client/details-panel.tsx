import { useState } from "react";
import { api, type Output } from "~/platform/api/client";
import { EMAIL_MAX_LENGTH } from "~/platform/text-rules";
import { Field, Input, Textarea } from "~/ui/field";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Fact, Facts, Panel, PanelHeader } from "~/ui/panel";
import { profileFormValues } from "../../ledger/form-values";
import { limits } from "../../model";
import { FormDialog } from "~/ui/form-dialog";

type DetailsProps = { clientId: string } & Pick<
  Output<typeof api.billing.ofClient>,
  "profile" | "party"
>;

function DetailsDialog({
  clientId,
  profile,
  party,
  onClose,
}: DetailsProps & { onClose: () => void }) {
  const form = useApiForm({
    values: profileFormValues(profile),
    draft: `billing-details:${clientId}`,
    edit: (edit) => api.billing.saveProfile({ ...edit, clientId }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      columns={2}
      title="Billing details"
      description="Invoices that were already issued do not change."
      label="Save"
      {...{ form, onClose }}
    >
      <Field label="Billing name" error={form.errorOf("name")}>
        <Input maxLength={limits.name} placeholder={party.name} {...form.register("name")} />
      </Field>
      <Field label="Tax number" error={form.errorOf("taxNumber")}>
        <Input maxLength={limits.taxNumber} {...form.register("taxNumber")} />
      </Field>
      <Field label="Address" className="col-span-full" error={form.errorOf("address")}>
        <Textarea rows={3} maxLength={limits.address} {...form.register("address")} />
      </Field>
      <Field
        label="Bookkeeper’s email"
        hint="This address only receives the client’s invoices."
        className="col-span-full"
        error={form.errorOf("bookkeeperEmail")}
      >
        <Input type="email" maxLength={EMAIL_MAX_LENGTH} {...form.register("bookkeeperEmail")} />
      </Field>
    </FormDialog>
  );
}

export function DetailsPanel(props: DetailsProps) {
  const { party, profile } = props;
  const [isEditing, setEditing] = useState(false);
  return (
    <Panel aria-label="Billing details">
      <PanelHeader title="Billing details">
        <button type="button" className="link p-1" onClick={() => setEditing(true)}>
          Edit<span className="sr-only"> billing details</span>
        </button>
      </PanelHeader>
      <Facts>
        <Fact wide label="Billed to">
          {[party.name, party.address].filter(Boolean).join("\n")}
        </Fact>
        <Fact wide label="Tax number">
          {party.taxNumber}
        </Fact>
        <Fact wide label="Bookkeeper">
          {profile.bookkeeperEmail}
        </Fact>
      </Facts>
      {isEditing && <DetailsDialog {...props} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
