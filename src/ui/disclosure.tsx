import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

/** A part of a panel that stays folded until it is wanted. */
export function Disclosure({ summary, children }: { summary: string; children: ReactNode }) {
  return (
    <details className="group border-t">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-1.5 px-4 py-2 text-sm font-semibold text-ink-soft -outline-offset-2">
        <ChevronRight className="size-3.5 transition group-open:rotate-90" /> {summary}
      </summary>
      <div className="grid grid-cols-1 gap-4 px-4 pb-4">{children}</div>
    </details>
  );
}
