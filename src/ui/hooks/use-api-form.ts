import { useMutation } from "@tanstack/react-query";
import { type SyntheticEvent, useEffect, useRef, useState } from "react";
import {
  type FieldPath,
  type FieldValues,
  get,
  useForm,
  type UseFormRegister,
} from "react-hook-form";
import { errorMessage, fieldProblems, theirVersions } from "~/platform/api/client";
import type { Edit } from "~/platform/same-value";
import { readDraft, writeDraft } from "../drafts";
import { useEditTracking } from "./use-edit-tracking";

export type ApiFormOptions<Values, Result> = {
  /** What is saved now. When a refresh changes it, edited fields keep the user's text. */
  values: Values;
  /** Keeps unsaved values under this name. Any field named "password" is left out. */
  draft?: string;
  onSaved?: (result: Result) => void;
  /** The form shows the reason itself. */
  onFailed?: () => void;
} & (
  | {
      /** For a form that makes something, or asks for an action. */
      submit: (values: Values) => Promise<Result>;
      edit?: undefined;
    }
  | {
      /** For a form that changes a saved record. Its procedure merges the edit with `applyEdit`. */
      edit: (edit: Edit) => Promise<Result>;
      submit?: undefined;
    }
);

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
  const { values, draft, onSaved, onFailed } = options;
  const form = useForm<Values>({ values, resetOptions: { keepDirtyValues: true } });
  const { errors, isDirty } = form.formState;
  const { clearErrors, getFieldState, setValue, subscribe } = form;
  const { was, conflicts, showConflicts, editOf } = useEditTracking(form, values, send);
  const element = useRef<Element>(null);
  const [isRestored, setIsRestored] = useState(false);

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
    const stored = readDraft(draft) as FieldValues | null;
    for (const [name, value] of Object.entries(stored ?? {})) {
      setValue(name as FieldPath<Values>, value as never, { shouldDirty: true });
    }
    if (stored) Object.assign(was.current, readDraft(`${draft}.was`));
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the server cannot read a tab's drafts
    setIsRestored(stored !== null);
    return subscribe({
      formState: { values: true, dirtyFields: true },
      callback: ({ values, defaultValues }) => {
        const edited = Object.entries(values).filter(
          ([name, value]) =>
            name !== "password" && JSON.stringify(value) !== JSON.stringify(defaultValues?.[name]),
        );
        const before = edited.map(([name]) => [name, was.current[name] as unknown] as const);
        writeDraft(draft, edited.length > 0 ? Object.fromEntries(edited) : null);
        writeDraft(`${draft}.was`, edited.length > 0 ? Object.fromEntries(before) : null);
      },
    });
  }, [draft, setValue, subscribe, was]);

  const mutation = useMutation({
    mutationFn: async (sent: Values) => {
      const result = await (options.edit ? options.edit(editOf(sent)) : options.submit(sent));
      // What was sent is now the starting point. Anything typed since then stays.
      was.current = structuredClone(sent);
      setIsRestored(false);
      form.reset(sent, { keepValues: true, keepDirtyValues: false });
      if (draft) writeDraft(draft, null);
      return result;
    },
    onSuccess: (result) => onSaved?.(result),
    onError: (error) => {
      const theirs = theirVersions(error);
      if (theirs) return showConflicts(theirs, element.current);
      const problems = Object.entries(fieldProblems(error));
      const shown = problems.filter(([name]) => get(form.getValues(), name) !== undefined);
      shown.forEach(([name, message], index) =>
        form.setError(name as FieldPath<Values>, { message }, { shouldFocus: index === 0 }),
      );
      if (shown.length === 0) form.setError("root", { message: errorMessage(error) });
      onFailed?.();
    },
  });

  function send() {
    if (mutation.isPending) return;
    form.clearErrors();
    showConflicts({}, null);
    mutation.mutate(structuredClone(form.getValues()));
  }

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
    /** It opened with unsaved changes from earlier. */
    isRestored: isRestored && isDirty,
    conflicts,
    isSaving: mutation.isPending,
    /** A problem that belongs to no field. */
    problem: errors.root?.message,
    errorOf: (name: FieldPath<Values>) =>
      get<unknown, { message?: string } | undefined>(errors, name)?.message,
    /** Goes back to what is saved, and forgets the draft. */
    discard: () => {
      was.current = structuredClone(values);
      showConflicts({}, null);
      setIsRestored(false);
      form.reset(values, { keepDirtyValues: false });
      if (draft) writeDraft(draft, null);
    },
    onSubmit: (event: SyntheticEvent) => {
      event.preventDefault();
      element.current = event.currentTarget;
      send();
    },
  };
}
