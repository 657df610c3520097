import { type ComponentProps, useId } from "react";
import { FieldError } from "~/ui/field";
import { accessLevelDescriptions, accessLevelLabels, accessLevels } from "../../access-levels";

export function AccessLevelField({
  error,
  ...input
}: ComponentProps<"input"> & { error?: string }) {
  const id = useId();
  return (
    <fieldset className="grid min-w-0 gap-1.5" aria-describedby={error && `${id}-error`}>
      <legend className="mb-1 text-sm text-ink-muted">Access level</legend>
      {accessLevels.map((level) => (
        <label
          key={level}
          className="flex gap-2.5 rounded-md border px-3 py-2 has-checked:border-ink"
        >
          <input
            type="radio"
            value={level}
            aria-labelledby={`${id}-${level}`}
            aria-describedby={`${id}-${level}-note`}
            className="mt-0.5 size-4 flex-none accent-ink"
            {...input}
          />
          <span>
            <b id={`${id}-${level}`}>{accessLevelLabels[level]}</b>
            <small id={`${id}-${level}-note`} className="block">
              {accessLevelDescriptions[level]}
            </small>
          </span>
        </label>
      ))}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </fieldset>
  );
}
