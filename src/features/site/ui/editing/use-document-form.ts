import { toast } from "sonner";
import { api, type Output } from "~/platform/api/client";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { DocumentKey } from "../../content/originals";
import { changeAt, type Path } from "../../editing/edits";
import { fieldLabel } from "./field-labels";

export type SavedDocument = Output<typeof api.site.getDocument>;

function asText(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null) return "";
  if ("alt" in value) return `A photo: ${String(value.alt)}`;
  return Object.values(value).map(asText).filter(Boolean).join("\n");
}

export function useDocumentForm(key: DocumentKey, saved: SavedDocument) {
  const labelOf = (path: Path) => fieldLabel(key, path);
  const trailTo = (path: Path) =>
    path
      .map((step, depth) =>
        step === "alt" ? "Photo description" : labelOf(path.slice(0, depth + 1)),
      )
      .join(" › ");
  const form = useApiForm({
    draft: `site-form.${key}`,
    values: saved.content,
    edit: (edit) => api.site.saveDocument({ ...edit, key }),
    wordsOf: (name) => ({ label: trailTo(name.split(".")), say: asText }),
    onSaved: () => toast.success("Saved. Your changes are live on the website."),
  });
  const hasProblems = Object.keys(form.formState.errors).length > 0;

  return {
    ...form,
    content: form.watch(),
    labelOf,
    problem:
      form.problem ?? (hasProblems ? "Nothing was saved. Correct the marked fields." : undefined),
    change([section = "", ...path]: Path, change: (value: unknown) => unknown) {
      form.setValue(section, changeAt(form.getValues(section), path, change), {
        shouldDirty: true,
      });
      // A moved or removed entry would leave its problem beside the wrong field.
      form.clearErrors([section, ...path].join("."));
    },
  };
}
