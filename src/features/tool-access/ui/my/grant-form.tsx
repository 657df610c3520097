import { api } from "~/platform/api/client";
import { SelectField, TextField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { grantFormValues, newGrantValues, NO_PASSWORDS } from "../../model";
import type { ToolGrant, ToolList } from "../../schemas";

type GrantModalProps = { list: ToolList; grant?: ToolGrant; onClose: () => void };

/** Changes the entry, or adds one. */
export function GrantModal({ list: { today, assistants }, grant, onClose }: GrantModalProps) {
  const form = usePageForm({
    values: { ...newGrantValues(today, assistants), ...(grant && grantFormValues(grant)) },
    draft: `my.tool.${grant?.id ?? "new"}`,
    edit: grant && ((edit) => api.toolAccess.my.edit({ ...edit, id: grant.id })),
    async submit(values) {
      await api.toolAccess.my.add(values);
    },
    onSaved() {
      form.discard();
      onClose();
    },
  });
  const title = grant ? `Edit ${grant.assistantName}’s access` : "Add a tool";
  return (
    <Modal title={title} lead={NO_PASSWORDS} onClose={onClose}>
      <PageForm form={form} label="Save tool" look="ink" onCancel={onClose}>
        <TextField
          wide
          label="Tool"
          autoComplete="off"
          error={form.errorOf("tool")}
          {...form.register("tool")}
        />
        {!grant && (
          <SelectField
            wide
            label="Who has access"
            error={form.errorOf("assistantId")}
            {...form.register("assistantId")}
          >
            {assistants.length > 1 && <option value="">Choose an assistant</option>}
            {assistants.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <TextField
          wide
          label="Since"
          type="date"
          error={form.errorOf("sinceOn")}
          {...form.register("sinceOn")}
        />
        <TextField
          wide
          optional
          label="Link to your password manager"
          hint="The private link to this item, which opens only for people you have let in."
          inputMode="url"
          autoComplete="off"
          error={form.errorOf("itemUrl")}
          {...form.register("itemUrl")}
        />
      </PageForm>
    </Modal>
  );
}
