type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** For a field that has no labeled control of its own, such as a list. */
export type FieldWords = { label: string; say?: (value: never) => string };

function controlsOf(form: Element | null, name: string): Control[] {
  const all = [...(form?.querySelectorAll<Control>("[name]") ?? [])];
  return all.filter((control) => control.name === name || control.name.startsWith(`${name}.`));
}

const labelOf = (control?: Control) =>
  (control?.ariaLabel ?? control?.labels?.[0]?.textContent)?.replace("(optional)", "").trim();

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

/** How the form itself names a field and its values, so that a select's choice is not shown as an id. */
export function describeField(form: Element | null, name: string, given?: FieldWords) {
  const controls = controlsOf(form, name);
  const group = controls[1] && controls[0]?.closest("fieldset")?.querySelector("legend");
  return {
    label: given?.label ?? group?.textContent ?? labelOf(controls[0]) ?? "This part",
    say: (value: unknown) => given?.say?.(value as never) ?? wordsFor(value, controls),
    textarea: controls.find((control) => control.name === name && control.type === "textarea"),
  };
}
