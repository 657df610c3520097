import { useNavigate } from "react-router";
import { api } from "~/platform/api/client";
import type { FieldWords } from "~/ui/describe-conflict";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { procedureFormValues } from "../../handbook/form-values";
import { Head } from "./pieces";
import { ProcedureForm } from "./procedure-form";
import { draftOf, type ProcedureProps } from "./procedure-page";
import type { ProcedureValues } from "./steps-editor";
import { useLinks } from "./use-links";

export function EditProcedure({ place, procedure }: ProcedureProps) {
  const { id } = procedure;
  const page = useLinks(place.client.id).handbook({ procedure: id });
  const navigate = useNavigate();
  const values: ProcedureValues = { ...procedureFormValues(procedure), linksRepeat: false };

  /** The form's own labels name every field but these two. */
  function wordsOf(name: string, typed: ProcedureValues): FieldWords | undefined {
    const { order, texts } = typed.steps;
    if (name === "steps.order") {
      const opening = (stepId: string) =>
        (texts[stepId] ?? values.steps.texts[stepId])?.slice(0, 60);
      const say = (ids: string[]) =>
        ids.map((one, at) => `${at + 1}. ${opening(one) ?? ""}`).join("\n");
      return { label: "The order of the steps", say };
    }
    const [, stepId] = name.split("steps.texts.");
    return stepId && !order.includes(stepId) ? { label: "A step that you removed" } : undefined;
  }

  const form = useApiForm({
    ...{ values, wordsOf, draft: draftOf(id) },
    edit: (edit) => api[place.side].procedures.edit({ ...edit, id }),
    onSaved: () => void navigate(page, { replace: true }),
  });
  return (
    <div className="handbook-sheet">
      <Head back={{ to: page, label: procedure.title }} title="Edit procedure" />
      <ProcedureForm place={place} form={form} leaveTo={page} />
    </div>
  );
}
