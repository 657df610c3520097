import { api, type Output } from "~/platform/api/client";
import { EMAIL_MAX_LENGTH } from "~/platform/text-rules";
import { TextAreaField, TextField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Part, Term } from "~/ui/site/my/pieces";
import { profileFormValues } from "../../ledger/form-values";
import { limits } from "../../model";

type Billing = Output<typeof api.billing.my.get>;

function DetailsModal({ profile, onClose }: Pick<Billing, "profile"> & { onClose: () => void }) {
  const form = usePageForm({
    values: profileFormValues(profile),
    draft: "my.billing-details",
    edit: (edit) => api.billing.my.saveProfile(edit),
    onSaved: onClose,
  });
  const field = (name: keyof typeof profile) => ({
    wide: true,
    optional: true,
    error: form.errorOf(name),
    ...form.register(name),
  });
  return (
    <Modal
      title="Your billing details"
      lead="These appear on your future invoices."
      onClose={onClose}
    >
      <PageForm form={form} label="Save" look="ink" onCancel={onClose}>
        <TextField label="Billing name" maxLength={limits.name} {...field("name")} />
        <TextAreaField label="Address" rows={3} maxLength={limits.address} {...field("address")} />
        <TextField label="Tax number" maxLength={limits.taxNumber} {...field("taxNumber")} />
        <TextField
          label="Bookkeeper’s email"
          type="email"
          hint="This address only receives your invoices."
          maxLength={EMAIL_MAX_LENGTH}
          {...field("bookkeeperEmail")}
        />
      </PageForm>
    </Modal>
  );
}

export function MyDetails({ profile, billedTo }: Billing) {
  const edit = (
    <ModalButton
      className="link"
      modal={(close) => <DetailsModal profile={profile} onClose={close} />}
    >
      Edit<span className="visually-hidden"> your billing details</span>
    </ModalButton>
  );
  return (
    <Part title="Billing details" action={edit}>
      <dl className="terms billing-details">
        <Term label="Billed to">{[billedTo, profile.address].filter(Boolean).join("\n")}</Term>
        <Term label="Tax number">{profile.taxNumber ?? "None"}</Term>
        <Term label="Bookkeeper">{profile.bookkeeperEmail ?? "None"}</Term>
      </dl>
    </Part>
  );
}
