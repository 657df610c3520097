import { useMutation } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import { ActionSelect } from "~/ui/action-select";
import { toasts } from "~/ui/toasts";
import { workKindLabels } from "../../model";

const labels = { none: "Choose a kind of work", ...workKindLabels };

/** Asks for the kind of a task that has none, since the client's reports sort the hours by it. */
export function KindSelect({ taskId }: { taskId: string }) {
  const edit = useMutation(orpc.workspace.tasks.edit.mutationOptions(toasts("Kind of work saved")));
  return (
    <ActionSelect
      aria-label="Kind of work"
      className="max-w-56"
      value="none"
      labels={labels}
      disabled={edit.isPending}
      onChoose={(kind) => edit.mutate({ id: taskId, changes: { kind }, was: { kind: "" } })}
    />
  );
}
