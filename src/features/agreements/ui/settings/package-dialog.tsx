import { api } from "~/platform/api/client";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { agreementLimits, FEE_SLUG } from "../../model";
import { NumberFields, planGridClass } from "../plan/plan-fields";
import { numberValuesOf, withNumbers } from "../plan/plan-values";
import type { Settings } from "../client/use-agreements";

type PackageDialogProps = { item: Settings["packages"][number]; onClose: () => void };

export function PackageDialog({ item, onClose }: PackageDialogProps) {
  const { slug, name, summary, includes } = item;
  const form = useApiForm({
    values: { name, summary, includes: includes.join("\n"), ...numberValuesOf(item) },
    draft: `package:${slug}`,
    submit: (values) => api.agreements.savePackage({ ...withNumbers(values), slug }),
    onSaved: toasts("Package saved", onClose).onSuccess,
  });
  return (
    <Dialog
      title={`Edit ${name}`}
      description="Checkout and new offers use it at once. Open offers and agreements stay as they are."
      onClose={onClose}
    >
      <form noValidate className={planGridClass} onSubmit={form.onSubmit}>
        <Field label="Name" className="col-span-full" error={form.errorOf("name")}>
          <Input {...form.register("name")} />
        </Field>
        <Field label="Summary" className="col-span-full" error={form.errorOf("summary")}>
          <Textarea rows={2} {...form.register("summary")} />
        </Field>
        <Field
          label="What it includes"
          hint={`One on each line, up to ${agreementLimits.includes}.`}
          className="col-span-full"
          error={form.errorOf("includes")}
        >
          <Textarea rows={4} {...form.register("includes")} />
        </Field>
        {slug === FEE_SLUG ? (
          <Field label="Price, paid once ($)" error={form.errorOf("price")}>
            <Input inputMode="decimal" {...form.register("price")} />
          </Field>
        ) : (
          <NumberFields form={form} typed={form.watch()} />
        )}
        <FormFooter form={form} label="Save package" />
      </form>
    </Dialog>
  );
}
