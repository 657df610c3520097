import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { type ApiForm, useApiForm } from "~/ui/hooks/use-api-form";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import {
  EXPIRY_WARNING_DAYS,
  kindOfSigner,
  paperLimits,
  type Signer,
  uploadProblem,
} from "../../model";

/** `file` only gives the file's problems a field to show beside. A draft cannot hold a file. */
const blank = { title: "", expiresOn: "", templateId: "", assistantId: "", file: "" };
type Values = typeof blank;

type UploadDialogProps = {
  title: string;
  description: string;
  titleHint?: string;
  draft: string;
  send: (values: Omit<Values, "file"> & { file: File }) => Promise<unknown>;
  onClose: () => void;
  /** The first field. */
  children: (form: ApiForm<Values>) => ReactNode;
};

function UploadDialog({ draft, send, titleHint, children, ...dialog }: UploadDialogProps) {
  const [file, setFile] = useState<File>();
  const problem = file && uploadProblem(file);
  const form = useApiForm<Values, unknown>({
    values: blank,
    draft,
    // With no file the request still goes, so that the server names every problem at once.
    submit: (values) => send({ ...values, file: file as File }),
    onSaved: toasts("File uploaded", dialog.onClose).onSuccess,
  });
  return (
    <FormDialog {...dialog} label="Upload" busyLabel="Uploading…" canSubmit={!problem} form={form}>
      {children(form)}
      <Field label="Title" hint={titleHint} error={form.errorOf("title")}>
        <Input {...form.register("title")} />
      </Field>
      <Field
        label="File"
        hint={`Up to ${paperLimits.uploadMegabytes} MB.`}
        error={problem ?? form.errorOf("file")}
      >
        <Input
          type="file"
          className="content-center file:mr-3 file:font-semibold file:underline"
          onChange={(event) => {
            setFile(event.target.files?.[0]);
            form.clearErrors("file");
          }}
        />
      </Field>
      <Field
        label="Valid through (optional)"
        hint={`It shows in the queue ${EXPIRY_WARNING_DAYS} days before it expires.`}
        error={form.errorOf("expiresOn")}
      >
        <Input type="date" {...form.register("expiresOn")} />
      </Field>
    </FormDialog>
  );
}

type UploadPaperDialogProps = { signer: Signer; name: string; onClose: () => void };

export function UploadPaperDialog({ signer, name, onClose }: UploadPaperDialogProps) {
  const query = useQuery(orpc.papers.templates.list.queryOptions());
  const sent = useQuery(orpc.papers.listOf.queryOptions({ input: signer })).data?.papers ?? [];
  const isWaitingFor = (templateId: string) =>
    sent.some((paper) => paper.templateId === templateId && paper.state === "waiting");
  return (
    <UploadDialog
      title={`Upload a file that ${name} signed`}
      description="Operations staff can open it too, so put tax forms under Tax forms instead."
      draft={`paper-upload:${signer.clientId ?? signer.assistantId}`}
      send={(values) => api.papers.uploads.add({ ...values, ...signer })}
      onClose={onClose}
    >
      {(form) => (
        <Loaded query={query} what="the templates">
          {(templates) => (
            <Field
              label="Counts as"
              hint={
                isWaitingFor(form.watch("templateId"))
                  ? `${name} was also asked to sign this online, and is reminded until you withdraw that paper.`
                  : "Until it expires, the file counts as that template, signed."
              }
              error={form.errorOf("templateId")}
            >
              <Select {...form.register("templateId")}>
                <option value="">No template</option>
                {templates
                  .filter((one) => one.signerKind === kindOfSigner(signer) && !one.retiredAt)
                  .map(({ id, title }) => (
                    <option key={id} value={id}>
                      {title}
                    </option>
                  ))}
              </Select>
            </Field>
          )}
        </Loaded>
      )}
    </UploadDialog>
  );
}

type TaxFormDialogProps = {
  assistants: { assistantId: string; name: string }[];
  onClose: () => void;
};

export function TaxFormDialog({ assistants, onClose }: TaxFormDialogProps) {
  return (
    <UploadDialog
      title="Upload a tax form"
      description="Only admins with full or bookkeeping access can see it."
      titleHint="Such as W-9 or W-8BEN. A newer form with the same title replaces one that is expiring."
      draft="tax-form"
      send={(values) => api.papers.taxForms.add(values)}
      onClose={onClose}
    >
      {(form) => (
        <Field label="Assistant" error={form.errorOf("assistantId")}>
          <Select {...form.register("assistantId")}>
            <option value="">Choose an assistant</option>
            <Options
              labels={Object.fromEntries(assistants.map((one) => [one.assistantId, one.name]))}
            />
          </Select>
        </Field>
      )}
    </UploadDialog>
  );
}
