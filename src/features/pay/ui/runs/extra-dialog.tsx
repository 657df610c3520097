import { AssistantOptions } from "~/features/hours/ui/report/assistant-options";
import { api } from "~/platform/api/client";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { payLimits } from "../../model";

const kinds = { bonus: "Bonus", addition: "Adjustment: add", deduction: "Adjustment: take off" };

type Extra = { assistantId: string; kind: keyof typeof kinds; amount: string; description: string };
const blank: Extra = { assistantId: "", kind: "bonus", amount: "", description: "" };

export function ExtraDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const form = useApiForm({
    draft: `pay.extra.${id}`,
    values: blank,
    submit: (extra) => api.pay.addExtra({ ...extra, id }),
    onSaved: toasts("Added to her statement", onClose).onSuccess,
  });
  return (
    <Dialog title="Add a bonus or an adjustment" onClose={onClose}>
      <form noValidate className="grid grid-cols-2 gap-3" onSubmit={form.onSubmit}>
        <Field label="Assistant" className="col-span-full" error={form.errorOf("assistantId")}>
          <Select {...form.register("assistantId")}>
            <AssistantOptions blank="Choose an assistant" />
          </Select>
        </Field>
        <Field label="Kind" error={form.errorOf("kind")}>
          <Select {...form.register("kind")}>
            <Options labels={kinds} />
          </Select>
        </Field>
        <Field label="Dollars" error={form.errorOf("amount")}>
          <Input inputMode="decimal" autoComplete="off" {...form.register("amount")} />
        </Field>
        <Field
          label="What it is for"
          className="col-span-full"
          hint={`It stays on her statement for good, so name no client. At most ${payLimits.description} characters.`}
          error={form.errorOf("description")}
        >
          <Input {...form.register("description")} />
        </Field>
        <FormFooter form={form} label="Add to statement" />
      </form>
    </Dialog>
  );
}
