import type { ReactNode } from "react";
import type { UseFormRegisterReturn } from "react-hook-form";
import { workLimits } from "../../model";
import { Field } from "../controls/field";
import { ChoiceFields, type Teammate } from "./choice-fields";

type Name = "title" | "details" | "priority" | "kind" | "assistantId";

type BriefFieldsProps = {
  form: {
    register: (name: Name) => UseFormRegisterReturn;
    errorOf: (name: Name) => string | undefined;
  };
  saved: { assistantId: string | null; assistantName: string | null };
  /** Left out where the reader does not choose who does it. */
  team?: Teammate[];
  /** The date field. */
  children: ReactNode;
};

/** The fields that a task and a repeat share. */
export function BriefFields({ form, saved, team, children }: BriefFieldsProps) {
  const { assistantId: id, assistantName: name } = saved;
  // An assistant who is away is still the one whose task it is.
  const away = id && name && !team?.some((one) => one.id === id) ? [{ id, name }] : [];
  return (
    <>
      <Field wide label="Task name" error={form.errorOf("title")}>
        {(wiring) => (
          <input
            {...wiring}
            autoComplete="off"
            maxLength={workLimits.taskTitle}
            {...form.register("title")}
          />
        )}
      </Field>
      <Field wide label="Details" error={form.errorOf("details")}>
        {(wiring) => <textarea {...wiring} rows={4} {...form.register("details")} />}
      </Field>
      {children}
      <ChoiceFields
        control={(name) => form.register(name)}
        errorOf={form.errorOf}
        team={team && [...team, ...away]}
      />
    </>
  );
}
