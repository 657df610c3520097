import { api } from "~/platform/api/client";
import { Field, Input, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { grantFormValues, newGrantValues, NO_PASSWORDS } from "../../model";
import type { ToolGrant, ToolList } from "../../schemas";

type GrantDialogProps = {
  clientId: string;
  list: ToolList;
  grant?: ToolGrant;
  onClose: () => void;
};

/** Changes the entry, or adds one. */
export function GrantDialog({ clientId, list, grant, onClose }: GrantDialogProps) {
  const form = useApiForm({
    values: {
      ...newGrantValues(list.today, list.assistants),
      ...(grant && grantFormValues(grant)),
    },
    draft: `tool.${grant?.id ?? clientId}`,
    edit: grant && ((edit) => api.toolAccess.edit({ ...edit, id: grant.id })),
    async submit(fields) {
      await api.toolAccess.add({ ...fields, clientId });
    },
    onSaved: toasts("Tool saved", onClose).onSuccess,
  });

  return (
    <FormDialog
      columns={2}
      title={grant ? `Edit ${grant.assistantName}’s access` : "Add a tool"}
      description={NO_PASSWORDS}
      label="Save tool"
      form={form}
      onClose={onClose}
    >
      <Field label="Tool" className="col-span-full" error={form.errorOf("tool")}>
        <Input autoComplete="off" {...form.register("tool")} />
      </Field>
      {!grant && (
        <Field label="Who has access" error={form.errorOf("assistantId")}>
          <Select {...form.register("assistantId")}>
            {list.assistants.length > 1 && <option value="">Choose an assistant</option>}
            {list.assistants.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Field label="Since" error={form.errorOf("sinceOn")}>
        <Input type="date" {...form.register("sinceOn")} />
      </Field>
      <Field
        label="Link to the password manager (optional)"
        hint="The private link to this item in the client’s own password manager."
        className="col-span-full"
        error={form.errorOf("itemUrl")}
      >
        <Input inputMode="url" autoComplete="off" {...form.register("itemUrl")} />
      </Field>
    </FormDialog>
  );
}
