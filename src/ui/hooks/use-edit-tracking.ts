import { useEffect, useRef, useState } from "react";
import { type FieldPath, type FieldValues, get, set, type UseFormReturn } from "react-hook-form";
import { type Edit, isSameValue } from "~/platform/same-value";

/** A field that the user and someone else both changed, in the words that the form shows. */
export type Conflict = {
  name: string;
  label: string;
  mine: string;
  theirs: string;
  resolve: (keep: "mine" | "theirs") => void;
};

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controlsOf(element: Element | null, name: string): Control[] {
  const all = [...(element?.querySelectorAll<Control>("[name]") ?? [])];
  return all.filter((control) => control.name === name || control.name.startsWith(`${name}.`));
}

const labelOf = (control?: Control) =>
  control?.ariaLabel ?? control?.labels?.[0]?.textContent ?? undefined;

function wordsFor(value: unknown, controls: Control[]): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value && typeof value === "object") {
    const parts = Object.values(value).map((part) => wordsFor(part, controls));
    return parts.filter(Boolean).join(Array.isArray(value) ? "\n" : " · ");
  }
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  for (const control of controls) {
    const options = "options" in control ? [...control.options] : [];
    const chosen = options.find((option) => option.value === text)?.text;
    const isChoice = ["radio", "checkbox"].includes(control.type) && control.value === text;
    const words = isChoice ? labelOf(control) : chosen;
    if (words) return words;
  }
  return text;
}

/** Remembers what each field held when the user began to change it, however the record moves on. */
export function useEditTracking<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  saved: Values,
  onResolved: () => void,
) {
  const was = useRef<FieldValues>(structuredClone(saved));
  const [contested, setContested] = useState<{ theirs: FieldValues; element: Element | null }>();

  // It runs after the form has taken on the new values, so only an edited field differs from them.
  useEffect(() => {
    for (const [name, value] of Object.entries(saved)) {
      if (isSameValue(form.getValues()[name], value)) was.current[name] = structuredClone(value);
    }
  });

  function describe(name: string, { theirs, element }: NonNullable<typeof contested>): Conflict {
    const controls = controlsOf(element, name);
    const group = controls[1] && controls[0]?.closest("fieldset")?.querySelector("legend");
    const { [name]: theirValue, ...others } = theirs;
    return {
      name,
      label: group?.textContent ?? labelOf(controls[0]) ?? "This part",
      mine: wordsFor(get(form.getValues(), name), controls),
      theirs: wordsFor(theirValue, controls),
      resolve(keep) {
        set(was.current, name, structuredClone(theirValue));
        if (keep === "theirs") {
          form.setValue(name as FieldPath<Values>, theirValue as never, { shouldDirty: true });
        }
        setContested({ theirs: others, element });
        if (Object.keys(others).length === 0) onResolved();
      },
    };
  }

  return {
    was,
    conflicts: contested
      ? Object.keys(contested.theirs).map((one) => describe(one, contested))
      : [],
    showConflicts: (theirs: FieldValues, element: Element | null) =>
      setContested({ theirs, element }),
    editOf(typed: Values): Edit {
      const names = Object.keys(typed).filter(
        (name) =>
          !isSameValue(typed[name], was.current[name]) || !isSameValue(typed[name], saved[name]),
      );
      const only = (values: FieldValues) =>
        Object.fromEntries(names.map((name) => [name, values[name] as unknown]));
      return { changes: only(typed), was: structuredClone(only(was.current)) };
    },
  };
}
