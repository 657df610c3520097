import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import type { SideName } from "../../files/model";
import { Field } from "../controls/field";
import type { TaskOptions } from "../send-queue/unsent";
import { ChoiceFields } from "./choice-fields";
import { RepeatField } from "./repeat-field";

type OptionsProps = {
  side: SideName;
  clientId: string;
  options: TaskOptions;
  onChange: (changes: Partial<TaskOptions>) => void;
};

/** All that is optional about a new task. */
export function TaskOptionFields({ side, clientId, options, onChange }: OptionsProps) {
  const isStaff = side === "workspace";
  const { data } = useQuery(
    orpc.workspace.tasks.list.queryOptions({ input: { clientId }, enabled: isStaff }),
  );
  const control = (name: keyof TaskOptions) => ({
    value: options[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });
  return (
    <div className="ws-fields">
      <Field label="Due">
        {(wiring) => <input type="date" {...wiring} {...control("dueOn")} />}
      </Field>
      <ChoiceFields control={control} team={isStaff ? (data?.team ?? []) : undefined} />
      <RepeatField
        {...{ side, clientId }}
        isOptional
        dueOn={options.dueOn}
        value={options.repeat}
        onChange={(repeat) => onChange({ repeat })}
      />
    </div>
  );
}
