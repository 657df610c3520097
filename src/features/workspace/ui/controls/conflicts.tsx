import { type Conflict, useConflictsInView } from "~/ui/hooks/use-edit-tracking";
import { Button } from "./button";

export function BothVersions({ label, mine, theirs, choices }: Omit<Conflict, "name">) {
  return (
    <div className="ws-conflict" role="group" aria-label={label}>
      <b>{label}</b>
      <dl>
        <dt>Their version</dt>
        <dd className="ws-text">{theirs || "(empty)"}</dd>
        <dt>Your version</dt>
        <dd className="ws-text">{mine || "(empty)"}</dd>
      </dl>
      <div className="ws-buttons">
        {choices.map(({ label, onClick }) => (
          <Button key={label} onClick={onClick}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function Conflicts({ conflicts }: { conflicts: Conflict[] }) {
  const box = useConflictsInView(conflicts);
  if (conflicts.length === 0) return null;
  return (
    <div ref={box} tabIndex={-1} className="ws-note" data-tone="warning" role="alert">
      <p>Someone else changed this while you were editing. Choose which version to save.</p>
      {conflicts.map((conflict) => (
        <BothVersions key={conflict.name} {...conflict} />
      ))}
    </div>
  );
}
