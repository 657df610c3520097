import { clsx } from "clsx";
import type { ReactNode, SyntheticEvent } from "react";
import type { FieldValues } from "react-hook-form";
import { useRevalidator } from "react-router";
import { isRefusal } from "~/platform/api/client";
import { type ApiFormOptions, senderOf, useApiForm } from "../../hooks/use-api-form";
import type { Conflict } from "../../hooks/use-edit-tracking";
import { useHydrated } from "../../hooks/use-hydrated";
import { FormError } from "../fields";
import { EditConflicts } from "./edit-conflicts";
import { Note } from "./pieces";

/** Wraps a save on a page that its loader fills: saving ends once the page shows the result. */
function usePageSubmit<Values, Result>(submit: (values: Values) => Promise<Result>) {
  const { revalidate } = useRevalidator();
  return async (values: Values) => {
    try {
      const result = await submit(values);
      await revalidate();
      return result;
    } catch (error) {
      // Something has changed since the page loaded, so the client is shown the current state.
      if (isRefusal(error) && [404, 409].includes(error.status)) await revalidate();
      throw error;
    }
  };
}

/** `useApiForm` for a page that its loader fills. */
export function usePageForm<Values extends FieldValues, Result>(
  options: ApiFormOptions<Values, Result>,
) {
  const save = usePageSubmit(senderOf(options));
  return useApiForm(options.edit ? { ...options, edit: save } : { ...options, submit: save });
}

type PageFormProps = {
  form: {
    isSaving: boolean;
    problem?: string;
    onSubmit: (event: SyntheticEvent) => void;
    isRestored?: boolean;
    discard?: () => void;
    conflicts?: Conflict[];
  };
  label: string;
  look?: "ink" | "outline";
  /** False marks the submit button as disabled. */
  canSubmit?: boolean;
  /** Shows "Not now" beside the button. */
  onCancel?: () => void;
  /** The fields. */
  children?: ReactNode;
};

export function PageForm({
  form,
  label,
  look,
  canSubmit = true,
  onCancel,
  children,
}: PageFormProps) {
  const isHydrated = useHydrated();
  return (
    <form method="post" noValidate className="page-form" onSubmit={form.onSubmit}>
      {children && (
        <fieldset className="fields" disabled={!isHydrated}>
          {children}
        </fieldset>
      )}
      {form.isRestored && (
        <Note>
          We restored your unsaved changes.{" "}
          <button type="button" className="link" onClick={form.discard}>
            Discard them
          </button>
        </Note>
      )}
      <EditConflicts conflicts={form.conflicts ?? []} />
      <FormError>{form.problem}</FormError>
      <div className="actions">
        <button
          className={clsx("btn", look)}
          data-waking
          disabled={!isHydrated}
          aria-disabled={form.isSaving || !canSubmit}
        >
          {form.isSaving ? "One moment…" : label}
        </button>
        {onCancel && (
          <button type="button" className="link" onClick={onCancel}>
            Not now
          </button>
        )}
      </div>
    </form>
  );
}
