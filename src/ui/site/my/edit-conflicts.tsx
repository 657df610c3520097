import { type Conflict, useConflictsInView } from "../../hooks/use-edit-tracking";
import { Note } from "./pieces";

export function EditConflicts({ conflicts }: { conflicts: Conflict[] }) {
  const box = useConflictsInView(conflicts);
  if (conflicts.length === 0) return null;
  return (
    <div ref={box} tabIndex={-1} className="conflicts">
      <Note tone="warn">
        Someone else changed this while you were editing. Choose which version to save.
        {conflicts.map(({ name, label, mine, theirs, choices }) => (
          <div key={name} role="group" aria-label={label}>
            <strong>{label}</strong>
            <dl>
              <dt>Their version</dt>
              <dd className="typed">{theirs || "(empty)"}</dd>
              <dt>Your version</dt>
              <dd className="typed">{mine || "(empty)"}</dd>
            </dl>
            <div className="actions">
              {choices.map(({ label, onClick }) => (
                <button key={label} type="button" className="btn outline small" onClick={onClick}>
                  {label}
                </button>
              ))}
            </div>
          </div>
        ))}
      </Note>
    </div>
  );
}
