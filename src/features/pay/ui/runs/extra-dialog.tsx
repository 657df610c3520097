import { AssistantOptions } from "~/features/hours/ui/report/assistant-options";
import { api } from "~/platform/api/client";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { payLimits } from "../../model";

const kinds = { bonus: "Bonus", addition: "Adjustment: add", deduction: "Adjustment: deduct" };

type Extra = { assistantId: string; kind: keyof typeof kinds; amount: string; description: string };
const blank: Extra = { assistantId: "", kind: "bonus", amount: "", description: "" };

export function ExtraDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const form = useApiForm({
    draft: `pay.extra.${id}`,
    values: blank,
    submit: (extra) => api.pay.addExtra({ ...extra, id }),
    onSaved: toasts("Added to the statement", onClose).onSuccess,
  });
  return (
    <FormDialog
      columns={2}
      title="Add a bonus or an adjustment"
      label="Add to statement"
      form={form}
      onClose={onClose}
    >
      <Field label="Assistant" className="col-span-full" error={form.errorOf("assistantId")}>
        <Select {...form.register("assistantId")}>
          <AssistantOptions blank="Choose an assistant" />
        </Select>
      </Field>
      <Field label="Type" error={form.errorOf("kind")}>
        <Select {...form.register("kind")}>
          <Options labels={kinds} />
        </Select>
      </Field>
      <Field label="Amount ($)" error={form.errorOf("amount")}>
        <Input inputMode="decimal" autoComplete="off" {...form.register("amount")} />
      </Field>
      <Field
        label="Description"
        className="col-span-full"
        hint={`This stays on the assistant’s statement permanently, so do not name a client. At most ${payLimits.description} characters.`}
        error={form.errorOf("description")}
      >
        <Input {...form.register("description")} />
      </Field>
    </FormDialog>
  );
}
