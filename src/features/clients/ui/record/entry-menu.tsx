import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Menu, MenuItem } from "~/ui/menu";

const EXCERPT_LENGTH = 80;

type EntryMenuProps = {
  kind: "note" | "follow-up";
  text: string;
  editor: (onClose: () => void) => ReactNode;
  onDelete: () => Promise<void>;
};

/** Edit and Delete, for one line of a list. */
export function EntryMenu({ kind, text, editor, onDelete }: EntryMenuProps) {
  const [open, setOpen] = useState<"editor" | "delete" | null>(null);
  const close = () => setOpen(null);
  const remove = useMutation({
    mutationFn: onDelete,
    onSuccess: () => toast.success(`Deleted the ${kind}`),
    onError: (error) => toast.error(errorMessage(error)),
  });
  const excerpt = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;

  return (
    <>
      <Menu
        trigger={
          <IconButton label={`Change ${kind}: ${excerpt}`} className="-my-1 -mr-2 ml-auto">
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem onSelect={() => setOpen("editor")}>
          <Pencil /> Edit
        </MenuItem>
        <MenuItem onSelect={() => setOpen("delete")}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      {open === "editor" && editor(close)}
      {open === "delete" && (
        <ConfirmDialog
          title={`Delete this ${kind}?`}
          description={excerpt}
          confirmLabel="Delete"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={close}
        />
      )}
    </>
  );
}
