import { useIsMutating } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { Link } from "react-router";
import type { ApiForm } from "~/ui/hooks/use-api-form";
import { Conflicts } from "../controls/conflicts";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { type Place, Remark } from "./pieces";
import { SCREENSHOT_UPLOADS } from "./step-editor";
import { type ProcedureValues, StepsEditor } from "./steps-editor";

type ProcedureFormProps = {
  place: Place;
  form: ApiForm<ProcedureValues>;
  /** Where leaving leads. The draft is kept. */
  leaveTo: string;
  /** Further fields. */
  children?: ReactNode;
};

export function ProcedureForm({ place, form, leaveTo, children }: ProcedureFormProps) {
  const id = useId();
  const isUploading = useIsMutating({ mutationKey: SCREENSHOT_UPLOADS }) > 0;
  const fieldOf = (name: "title" | "intro") => ({
    ...form.register(name),
    id: id + name,
    // The editor closes once it has saved, and would lose whatever was typed meanwhile.
    readOnly: form.isSaving,
    "aria-invalid": Boolean(form.errorOf(name)),
    "aria-describedby": form.errorOf(name) && `${id}${name}-problem`,
  });

  return (
    <form
      className="handbook-form"
      noValidate
      onSubmit={(event) => (isUploading ? event.preventDefault() : form.onSubmit(event))}
    >
      {form.isRestored && (
        <Remark>
          We restored your unsaved changes.{" "}
          <button type="button" className="handbook-link" onClick={form.discard}>
            Discard them
          </button>
        </Remark>
      )}
      <div>
        <label htmlFor={`${id}title`}>Title</label>
        <input {...fieldOf("title")} autoComplete="off" />
        <Problem id={`${id}title-problem`}>{form.errorOf("title")}</Problem>
      </div>
      <div>
        <label htmlFor={`${id}intro`}>
          Introduction <small>(optional)</small>
        </label>
        <textarea {...fieldOf("intro")} rows={2} />
        <Problem id={`${id}intro-problem`}>{form.errorOf("intro")}</Problem>
      </div>
      <StepsEditor place={place} form={form} />
      {children}
      <Conflicts conflicts={form.conflicts} />
      <footer>
        <small>
          The client, colleagues, assistants and the agency can read this. Never write a password
          here.
        </small>
        <Problem>{form.problem}</Problem>
        <div className="handbook-actions">
          <Button type="submit" look="solid" aria-disabled={form.isSaving || isUploading}>
            {form.isSaving ? "Saving…" : isUploading ? "Uploading…" : "Save procedure"}
          </Button>
          <Link to={leaveTo} className="ws-button" data-look="quiet">
            Not now
          </Link>
        </div>
      </footer>
    </form>
  );
}
