import { useMutation } from "@tanstack/react-query";
import { Ellipsis } from "lucide-react";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Menu, MenuItem } from "~/ui/menu";
import { toasts } from "~/ui/toasts";
import { REMOVAL_NOTE } from "../../model";
import type { ToolGrant } from "../../schemas";
import { useSetRevoked } from "./grant-row";

/** For an entry that is in use. */
export function GrantMenu({ grant, onEdit }: { grant: ToolGrant; onEdit: () => void }) {
  const [isRemoving, setRemoving] = useState(false);
  const close = () => setRemoving(false);
  const setRevoked = useSetRevoked(grant);
  const remove = useMutation(
    orpc.toolAccess.remove.mutationOptions(toasts("Entry removed", close)),
  );
  const name = `${grant.tool} for ${grant.assistantName}`;
  return (
    <>
      <Menu
        trigger={
          <IconButton label={`Change ${name}`}>
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem onSelect={onEdit}>Edit</MenuItem>
        <MenuItem onSelect={() => setRevoked.mutate(true)}>Mark as revoked</MenuItem>
        <MenuItem onSelect={() => setRemoving(true)}>Remove</MenuItem>
      </Menu>
      {isRemoving && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description={REMOVAL_NOTE}
          confirmLabel="Remove entry"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate({ id: grant.id })}
          onClose={close}
        />
      )}
    </>
  );
}
