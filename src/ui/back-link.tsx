import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";

export function BackLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Link
      to={to}
      className="-my-2 flex min-h-control items-center gap-1.5 justify-self-start font-medium text-ink-soft wrap-anywhere hover:text-ink"
    >
      <ArrowLeft /> {children}
    </Link>
  );
}
