import { api } from "~/platform/api/client";
import { CheckboxField, FormError } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Note } from "~/ui/site/my/pieces";
import { chosenIds, copyFormValues, copyNote } from "../../model";
import type { ToolList } from "../../schemas";

type Newcomer = ToolList["newcomers"][number];

function CopyModal({ id, name, grants, onClose }: Newcomer & { onClose: () => void }) {
  const form = usePageForm({
    values: copyFormValues(grants),
    submit: (values) => api.toolAccess.my.copy({ assistantId: id, ids: chosenIds(values) }),
    onSaved: onClose,
  });
  return (
    <Modal title={`Copy the list for ${name}`} lead={copyNote(name)} onClose={onClose}>
      <PageForm form={form} label="Copy these tools" look="ink" onCancel={onClose}>
        <div className="wide">
          {grants.map((grant) => (
            <CheckboxField key={grant.id} value={grant.id} {...form.register("ids")}>
              {grant.tool}
            </CheckboxField>
          ))}
          <FormError>{form.errorOf("ids")}</FormError>
        </div>
      </PageForm>
    </Modal>
  );
}

export function CopyNote(newcomer: Newcomer) {
  return (
    <Note>
      No tools are listed for {newcomer.name} yet.{" "}
      <ModalButton className="link" modal={(close) => <CopyModal {...newcomer} onClose={close} />}>
        Copy the list
      </ModalButton>
    </Note>
  );
}
