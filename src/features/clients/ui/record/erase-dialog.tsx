import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { href, useNavigate } from "react-router";
import { toast } from "sonner";
import { api, errorMessage } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { Notice } from "~/ui/notice";
import { clientName } from "../../model";
import type { Client } from "./loaded-client";
import { forgetDrafts } from "./drafts";

export function EraseDialog({ client, onClose }: { client: Client; onClose: () => void }) {
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  const erase = useMutation({
    mutationFn: async () => {
      await api.workflows.eraseClient({ id: client.id });
      forgetDrafts(client.id);
      await navigate(href("/admin/crm"), { replace: true });
      toast.success("Her data is erased");
    },
  });

  return (
    <Dialog
      title={`Erase ${clientName(client)}?`}
      description="This deletes her details, forms, messages, notes, calls, placements and mail for good. It cannot be undone. To only take her off the list, archive her instead."
      onClose={onClose}
    >
      <Notice tone="info">
        Nobody is told. Cancel any call that is still ahead first, so that it leaves her calendar
        and her host’s.
      </Notice>
      <Field label="Type ERASE to confirm">
        <Input
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Field>
      {erase.error && <Notice tone="danger">{errorMessage(erase.error)}</Notice>}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>Go back</Button>
        <Button
          variant="danger"
          disabled={typed.trim().toUpperCase() !== "ERASE" || erase.isPending}
          onClick={() => erase.mutate()}
        >
          {erase.isPending ? "Erasing…" : "Erase for good"}
        </Button>
      </div>
    </Dialog>
  );
}
