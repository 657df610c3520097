import { href, useNavigate } from "react-router";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { clientName } from "../../model";
import type { Client } from "./loaded-client";
import { forgetDrafts } from "./drafts";

export function EraseDialog({ client, onClose }: { client: Client; onClose: () => void }) {
  const navigate = useNavigate();
  const form = useApiForm({
    values: { confirmation: "" },
    submit: async () => {
      await api.workflows.eraseClient({ id: client.id });
      forgetDrafts(client.id);
      await navigate(href("/admin/crm"), { replace: true });
      toast.success("Client data erased");
    },
  });

  return (
    <FormDialog
      title={`Erase ${clientName(client)}?`}
      description="This permanently deletes the client’s details, forms, messages, notes, calls, placements, signed papers and emails. Invoices and payments stay in your books, with the name and address that they were issued to. It cannot be undone. To only remove the client from the list, use Archive instead."
      form={form}
      label="Erase permanently"
      busyLabel="Erasing…"
      cancelLabel="Go back"
      variant="danger"
      canSubmit={form.watch("confirmation").trim().toUpperCase() === "ERASE"}
      onClose={onClose}
    >
      <Notice tone="info">
        No one is notified. Cancel any upcoming calls first, so that they are removed from the
        client’s and the host’s calendars.
      </Notice>
      <Field label="Type ERASE to confirm">
        <Input autoComplete="off" {...form.register("confirmation")} />
      </Field>
    </FormDialog>
  );
}
