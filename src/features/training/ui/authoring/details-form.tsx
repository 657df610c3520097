import { Checkbox, Field, Input, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";

type Details = { title: string; summary: string; isRequired: boolean; certification: string };

type DetailsFormProps<Result> = Parameters<typeof useApiForm<Details, Result>>[0] & {
  label: string;
  /** What will follow from making the module optional. */
  ifOptional?: string;
};

export function DetailsForm<Result>({ label, ifOptional, ...options }: DetailsFormProps<Result>) {
  const form = useApiForm(options);
  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      <Field label="Title" error={form.errorOf("title")}>
        <Input required {...form.register("title")} />
      </Field>
      <Field
        label="Summary"
        hint="One sentence on what she will learn."
        error={form.errorOf("summary")}
      >
        <Textarea rows={2} {...form.register("summary")} />
      </Field>
      <Field
        label="Certification (optional)"
        hint="Passing this module earns a certificate of this name, such as Bookkeeping Basics."
        error={form.errorOf("certification")}
      >
        <Input {...form.register("certification")} />
      </Field>
      <Checkbox label="Required to become a certified assistant" {...form.register("isRequired")} />
      {ifOptional && !form.watch("isRequired") && <Notice tone="warning">{ifOptional}</Notice>}
      <FormFooter form={form} label={label} />
    </form>
  );
}
