import type { ComponentProps } from "react";
import { priorities, priorityLabels, workKindLabels, workKinds } from "../../model";
import { Field } from "../controls/field";

export type Teammate = { id: string; name: string };

type Choice = "priority" | "kind" | "assistantId";

type ChoiceFieldsProps = {
  control: (name: Choice) => ComponentProps<"select">;
  errorOf?: (name: Choice) => string | undefined;
  /** Those who can be given the task. Left out where the reader does not choose. */
  team?: Teammate[];
};

/** The priority, the kind of work and the assistant of a task or a repeat. */
export function ChoiceFields({ control, errorOf, team }: ChoiceFieldsProps) {
  const select = (name: Choice, label: string, options: [value: string, label: string][]) => (
    <Field label={label} error={errorOf?.(name)}>
      {(wiring) => (
        <select {...wiring} {...control(name)}>
          {options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  const named = <Key extends string>(keys: readonly Key[], labels: Record<Key, string>) =>
    keys.map((key): [string, string] => [key, labels[key]]);
  return (
    <>
      {select("priority", "Priority", named(priorities, priorityLabels))}
      {select("kind", "Kind of work", [["", "Not set"], ...named(workKinds, workKindLabels)])}
      {team &&
        select("assistantId", "Assigned to", [
          ["", "Anyone on the team"],
          ...team.map(({ id, name }): [string, string] => [id, name]),
        ])}
    </>
  );
}
