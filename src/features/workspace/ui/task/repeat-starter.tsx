import { useWatch } from "react-hook-form";
import { api } from "~/platform/api/client";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { SideName } from "../../files/model";
import { EditForm } from "./edit-form";
import { RepeatField } from "./repeat-field";
import type { TaskData } from "./task-data";

type RepeatStarterProps = { side: SideName; task: TaskData["task"]; onClose: () => void };

export function RepeatStarter({ side, task, onClose }: RepeatStarterProps) {
  const form = useApiForm({
    values: { repeat: "FREQ=WEEKLY" },
    submit: ({ repeat }) => api[side].repeats.start({ taskId: task.id, repeat }),
    onSaved: onClose,
  });
  const rule = useWatch({ control: form.control, name: "repeat" });
  return (
    <EditForm
      title="Make it repeat"
      lead="This task is the first. Each later one is a task of its own, with the same details and files."
      saveLabel="Start repeating"
      {...{ form, onClose }}
    >
      <RepeatField
        side={side}
        clientId={task.clientId}
        dueOn={task.dueOn ?? ""}
        value={rule}
        error={form.errorOf("repeat")}
        onChange={(rule) => {
          form.clearErrors("repeat");
          form.setValue("repeat", rule, { shouldDirty: true });
        }}
      />
    </EditForm>
  );
}
