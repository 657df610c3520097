import clsx from "clsx";

type WordingTextProps = { label: string; className?: string; children: string };

/** An agreement's text. A long one scrolls, so the keyboard can reach it. */
export function WordingText({ label, className, children }: WordingTextProps) {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className={clsx(
        "max-h-96 overflow-y-auto rounded-md bg-paper p-3 wrap-anywhere whitespace-pre-line text-ink-soft",
        className,
      )}
    >
      {children}
    </div>
  );
}

/** The text that a form would make, beside its fields. Null while they are incomplete. */
export function WordingPreview({ text }: { text: string | null }) {
  return (
    <div className="min-w-0">
      <p className="mb-1 text-sm text-ink-muted">What the client sees</p>
      <WordingText label="What the client sees">
        {text ?? "Fill in the plan to see its text."}
      </WordingText>
    </div>
  );
}
