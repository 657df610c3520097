import type { ReactNode } from "react";

/** A row of big figures at the head of a panel. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }) {
  return (
    <dl className="flex flex-wrap gap-x-10 gap-y-3 px-4 pb-4">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt className="text-sm text-ink-muted">{label}</dt>
          <dd className="figure whitespace-nowrap">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
