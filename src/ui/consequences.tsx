import { Notice } from "./notice";

type ConsequencesProps = { label: string; changes: string[]; warnings: string[]; note?: string };

/** What a change would do, shown before it is made. */
export function Consequences({ label, changes, warnings, note }: ConsequencesProps) {
  return (
    <>
      {changes.length > 0 && (
        <section aria-label={label} className="grid gap-1.5 rounded-md bg-paper p-3 wrap-anywhere">
          <ul className="grid list-disc gap-1 pl-4">
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
          {note && <small>{note}</small>}
        </section>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
}
