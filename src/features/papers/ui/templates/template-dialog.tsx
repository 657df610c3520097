import { api, type Output } from "~/platform/api/client";
import { Checkbox, Field, Input, Options, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { fieldsFor } from "../../merge-fields";
import { paperLimits } from "../../model";
import type { TemplateInput } from "../../schemas";
import { templateFormValues } from "../../templates/form-values";

export type Template = Output<typeof api.papers.templates.list>[number];

const blank: TemplateInput = {
  signerKind: "assistant",
  title: "",
  body: "",
  isNda: false,
  isRequired: false,
};

export function TemplateDialog({
  template,
  onClose,
}: {
  template?: Template;
  onClose: () => void;
}) {
  const form = useApiForm<TemplateInput, unknown>({
    values: template ? templateFormValues(template) : blank,
    draft: `paper-template:${template?.id ?? "new"}`,
    submit: (values) => api.papers.templates.create(values),
    edit: template && ((edit) => api.papers.templates.update({ ...edit, id: template.id })),
    onSaved: toasts("Template saved", onClose).onSuccess,
  });
  const signerKind = form.watch("signerKind");
  return (
    <FormDialog
      wide
      columns={template ? 1 : 2}
      title={template ? `Edit ${template.title}` : "New template"}
      description={template && "Papers that were already sent or signed do not change."}
      label="Save template"
      form={form}
      onClose={onClose}
    >
      <Field label="Title" error={form.errorOf("title")}>
        <Input {...form.register("title")} />
      </Field>
      {!template && (
        <Field label="Who signs it" error={form.errorOf("signerKind")}>
          <Select {...form.register("signerKind")}>
            <Options labels={{ assistant: "Assistants", client: "Clients" }} />
          </Select>
        </Field>
      )}
      <Field
        label="Text"
        className="col-span-full"
        hint={`Plain text, up to ${paperLimits.body.toLocaleString("en-US")} characters. A short numbered line, such as “1. Payment”, is shown as a heading.`}
        error={form.errorOf("body")}
      >
        <Textarea rows={14} {...form.register("body")} />
      </Field>
      <ul
        aria-label="Merge fields"
        className="col-span-full grid gap-x-4 gap-y-1 text-sm text-ink-muted sm:grid-cols-2"
      >
        {fieldsFor(signerKind).map(({ name, means }) => (
          <li key={name}>
            <b className="text-ink">{`{${name}}`}</b> is {means}
          </li>
        ))}
      </ul>
      {signerKind === "assistant" && (
        <div className="col-span-full">
          <Checkbox
            label="Required: warn me before I shortlist or place someone who has not signed it"
            {...form.register("isRequired")}
          />
          <Checkbox
            label="This is an NDA: clients see “NDA signed” on a candidate who signs it"
            {...form.register("isNda")}
          />
        </div>
      )}
    </FormDialog>
  );
}
