import { useId } from "react";
import { Button } from "./button";
import { type Conflict, useConflictsInView } from "./hooks/use-edit-tracking";
import { Notice } from "./notice";

function Version({ title, text }: { title: string; text: string }) {
  return (
    <div className="min-w-0">
      <dt className="text-ink-muted">{title}</dt>
      <dd
        className="max-h-40 overflow-y-auto rounded-md bg-surface p-2.5 wrap-anywhere whitespace-pre-line"
        tabIndex={0}
      >
        {text || "(empty)"}
      </dd>
    </div>
  );
}

function ConflictChoice({ label, mine, theirs, choices }: Conflict) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className="mt-2 grid gap-2 font-normal text-ink">
      <strong id={id}>{label}</strong>
      <dl className="grid gap-2 sm:grid-cols-2">
        <Version title="Their version" text={theirs} />
        <Version title="Your version" text={mine} />
      </dl>
      <div className="flex flex-wrap gap-2">
        {choices.map(({ label, onClick }) => (
          <Button key={label} onClick={onClick}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Pressing Save again changes nothing here, so a double click cannot overwrite a colleague. */
export function EditConflicts({ conflicts }: { conflicts: Conflict[] }) {
  const box = useConflictsInView(conflicts);
  if (conflicts.length === 0) return null;
  return (
    <div ref={box} tabIndex={-1} className="max-h-[60dvh] overflow-y-auto outline-none">
      <Notice tone="warning">
        Someone else changed this while you were editing. Choose which version to save.
        {conflicts.map((conflict) => (
          <ConflictChoice key={conflict.name} {...conflict} />
        ))}
      </Notice>
    </div>
  );
}
