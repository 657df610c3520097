import { api } from "~/platform/api/client";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import type { Backups } from "./use-backups";

type StorageDialogProps = {
  saved?: NonNullable<Backups["storage"]>["details"];
  onClose: () => void;
};

const verbatim = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

export function StorageDialog({ saved, onClose }: StorageDialogProps) {
  const form = useApiForm({
    draft: "backup-storage",
    values: { endpoint: "", region: "", bucket: "", accessKeyId: "", ...saved, password: "" },
    submit: (values) => api.backups.connectStorage(values),
    onSaved: toasts("Storage connected", onClose).onSuccess,
  });
  return (
    <FormDialog
      title={saved ? "Change storage" : "Connect storage"}
      description="At your storage service, create a private bucket and an access key for it. We write and delete a test file first, and save these settings only if that works."
      onClose={onClose}
      form={form}
      label="Test and save"
      busyLabel="Testing…"
      columns={2}
    >
      <Field label="Endpoint" error={form.errorOf("endpoint")} className="col-span-full">
        <Input
          required
          inputMode="url"
          placeholder="https://s3.us-east-1.amazonaws.com"
          {...verbatim}
          {...form.register("endpoint")}
        />
      </Field>
      <Field label="Bucket" error={form.errorOf("bucket")}>
        <Input required {...verbatim} {...form.register("bucket")} />
      </Field>
      <Field label="Region" hint="Leave it blank if there is none." error={form.errorOf("region")}>
        <Input {...verbatim} {...form.register("region")} />
      </Field>
      <Field label="Access key ID" error={form.errorOf("accessKeyId")} className="col-span-full">
        <Input required {...verbatim} {...form.register("accessKeyId")} />
      </Field>
      <Field
        label="Secret access key"
        hint={saved ? "Leave it blank to keep the saved one." : "It is stored encrypted."}
        error={form.errorOf("password")}
        className="col-span-full"
      >
        <Input type="password" autoComplete="new-password" {...form.register("password")} />
      </Field>
    </FormDialog>
  );
}
