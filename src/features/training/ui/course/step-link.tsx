import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router";

type StepLinkProps = { to: string; isCurrent: boolean; children: ReactNode };

/** A row of a module's outline. */
export function StepLink({ to, isCurrent, children }: StepLinkProps) {
  return (
    <Link
      to={to}
      aria-current={isCurrent ? "step" : undefined}
      className={clsx(
        "flex min-h-11 min-w-0 flex-1 items-center gap-2.5 rounded-md px-2 py-1.5 wrap-anywhere transition",
        isCurrent
          ? "bg-paper font-semibold shadow-[inset_2px_0_var(--accent)]"
          : "font-medium hover:bg-paper",
      )}
    >
      {children}
    </Link>
  );
}
