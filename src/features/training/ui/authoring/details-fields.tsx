import { Checkbox, Field, Input, Textarea } from "~/ui/field";
import type { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";

type Details = { title: string; summary: string; isRequired: boolean; certification: string };

type DetailsFieldsProps<Result> = {
  form: ReturnType<typeof useApiForm<Details, Result>>;
  /** What will follow from making the module optional. */
  ifOptional?: string;
};

export function DetailsFields<Result>({ form, ifOptional }: DetailsFieldsProps<Result>) {
  return (
    <>
      <Field label="Title" error={form.errorOf("title")}>
        <Input required {...form.register("title")} />
      </Field>
      <Field
        label="Summary"
        hint="One sentence on what the assistant will learn."
        error={form.errorOf("summary")}
      >
        <Textarea rows={2} {...form.register("summary")} />
      </Field>
      <Field
        label="Certification (optional)"
        hint="Passing this module earns a certificate with this name, such as Bookkeeping Basics."
        error={form.errorOf("certification")}
      >
        <Input {...form.register("certification")} />
      </Field>
      <Checkbox label="Required to become a certified assistant" {...form.register("isRequired")} />
      {ifOptional && !form.watch("isRequired") && <Notice tone="warning">{ifOptional}</Notice>}
    </>
  );
}
