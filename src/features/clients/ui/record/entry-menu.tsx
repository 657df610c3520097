import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Menu, MenuItem } from "~/ui/menu";

const EXCERPT_LENGTH = 80;

type EntryMenuProps = {
  kind: "note" | "follow-up";
  text: string;
  onEdit: () => void;
  onDelete: () => Promise<void>;
};

/** Edit and Delete, for one line of a list. */
export function EntryMenu({ kind, text, onEdit, onDelete }: EntryMenuProps) {
  const [isDeleting, setDeleting] = useState(false);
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
        <MenuItem onSelect={onEdit}>
          <Pencil /> Edit
        </MenuItem>
        <MenuItem onSelect={() => setDeleting(true)}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      {isDeleting && (
        <ConfirmDialog
          title={`Delete this ${kind}?`}
          description={excerpt}
          confirmLabel="Delete"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}

/** The entry whose editor is open. It stays open when a colleague's change takes the entry off the list. */
export function useEditedEntry<Entry extends { id: string | number }>(entries: Entry[] = []) {
  const [opened, open] = useState<Entry | null>(null);
  const latest = opened && entries.find(({ id }) => id === opened.id);
  if (latest && latest !== opened) open(latest);
  return [opened, open] as const;
}
