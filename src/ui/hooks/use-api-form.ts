import { useMutation } from "@tanstack/react-query";
import { type SyntheticEvent, useEffect } from "react";
import {
  type FieldPath,
  type FieldValues,
  get,
  useForm,
  type UseFormRegister,
} from "react-hook-form";
import { errorMessage, fieldProblems } from "~/platform/api/client";
import { readDraft, writeDraft } from "../drafts";

type ApiFormOptions<Values, Result> = {
  /** What is saved now. When a refresh changes it, edited fields keep the user's text. */
  values: Values;
  /** Keeps unsaved values under this name. Any field named "password" is left out. */
  draft?: string;
  submit: (values: Values) => Promise<Result>;
  onSaved?: (result: Result) => void;
  /** The form shows the reason itself. */
  onFailed?: () => void;
};

const watchedSelects = new WeakSet<HTMLSelectElement>();

/** A select drops a value that is set before its option exists, as a restored draft's can be. */
function showValueOnceListed(select: HTMLSelectElement, readValues: () => FieldValues) {
  if (watchedSelects.has(select)) return;
  watchedSelects.add(select);
  new MutationObserver(() => {
    const value = String(get(readValues(), select.name));
    if ([...select.options].some((option) => option.value === value)) select.value = value;
  }).observe(select, { childList: true, subtree: true });
}

/** A form that the server checks: each of its problems shows beside the field that it names. */
export function useApiForm<Values extends FieldValues, Result>(
  options: ApiFormOptions<Values, Result>,
) {
  const { values, draft, submit, onSaved, onFailed } = options;
  const form = useForm<Values>({ values, resetOptions: { keepDirtyValues: true } });
  const { errors, isDirty } = form.formState;
  const { clearErrors, getFieldState, setValue, subscribe } = form;

  // Only the server can check a new value, so editing a field clears the server's error for it.
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name, type }) => {
          const field = type === "change" && (name as FieldPath<Values> | undefined);
          if (field && getFieldState(field).error) clearErrors(field);
        },
      }),
    [clearErrors, getFieldState, subscribe],
  );

  useEffect(() => {
    if (!draft) return;
    for (const [name, value] of Object.entries((readDraft(draft) ?? {}) as FieldValues)) {
      setValue(name as FieldPath<Values>, value as never, { shouldDirty: true });
    }
    return subscribe({
      formState: { values: true, dirtyFields: true },
      callback: ({ values, defaultValues }) => {
        const edited = Object.entries(values).filter(
          ([name, value]) =>
            name !== "password" && JSON.stringify(value) !== JSON.stringify(defaultValues?.[name]),
        );
        writeDraft(draft, edited.length > 0 ? Object.fromEntries(edited) : null);
      },
    });
  }, [draft, setValue, subscribe]);

  const mutation = useMutation({
    mutationFn: async (sent: Values) => {
      const result = await submit(sent);
      // What was sent is now the starting point. Anything typed since then stays.
      form.reset(sent, { keepValues: true, keepDirtyValues: false });
      if (draft) writeDraft(draft, null);
      return result;
    },
    onSuccess: (result) => onSaved?.(result),
    onError: (error) => {
      const problems = Object.entries(fieldProblems(error));
      const shown = problems.filter(([name]) => get(form.getValues(), name) !== undefined);
      shown.forEach(([name, message], index) =>
        form.setError(name as FieldPath<Values>, { message }, { shouldFocus: index === 0 }),
      );
      if (shown.length === 0) form.setError("root", { message: errorMessage(error) });
      onFailed?.();
    },
  });

  const register: UseFormRegister<Values> = (name, rules) => {
    const field = form.register(name, rules);
    return {
      ...field,
      ref(element: unknown) {
        field.ref(element);
        if (element instanceof HTMLSelectElement) showValueOnceListed(element, form.getValues);
      },
    };
  };

  return {
    ...form,
    register,
    isDirty,
    isSaving: mutation.isPending,
    /** A problem that belongs to no field. */
    problem: errors.root?.message,
    errorOf: (name: FieldPath<Values>) =>
      get<unknown, { message?: string } | undefined>(errors, name)?.message,
    /** Goes back to what is saved, and forgets the draft. */
    discard: () => {
      form.reset(values, { keepDirtyValues: false });
      if (draft) writeDraft(draft, null);
    },
    onSubmit: (event: SyntheticEvent) => {
      event.preventDefault();
      if (mutation.isPending) return;
      form.clearErrors();
      mutation.mutate(structuredClone(form.getValues()));
    },
  };
}
