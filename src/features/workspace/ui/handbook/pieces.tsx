// What the handbook's views share. They show in both portals, so their styles are in handbook.css.
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { formatZonedDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import type { SideName } from "../../files/model";
import { isOutOfReach, LoadState } from "../controls/load-state";
import "./handbook.css";

export type HandbookData = Output<typeof api.my.handbook.get>;

/** Whose handbook is open, and who is reading it. */
export type Place = Pick<HandbookData, "client" | "isOpen" | "me"> & { side: SideName };

export function whenIn({ side, client }: Place, at: Date): string {
  return formatZonedDateTime(at, side === "my" ? client.timeZone : viewerZone());
}

export function Remark({ tone, children }: { tone?: "warning"; children: ReactNode }) {
  return (
    <div className="ws-note" data-tone={tone} role="status">
      <div>{children}</div>
    </div>
  );
}

type FetchedProps<Data> = {
  query: { data: Data | undefined; error: Error | null; refetch: () => Promise<unknown> };
  /** Completes "Loading …" and "We couldn’t load …". */
  what: string;
  /** Shown above a failure. */
  fallback?: ReactNode;
  children: (data: Data) => ReactNode;
};

/** Data stays on screen when only a refresh fails, but not once it is gone or out of reach. */
export function Fetched<Data>({ query, what, fallback, children }: FetchedProps<Data>) {
  if (query.data !== undefined && !isOutOfReach(query.error)) return children(query.data);
  return (
    <>
      {query.error && fallback}
      <LoadState what={what} query={query} />
    </>
  );
}

type HeadProps = { back: { to: string; label: string }; title: string; children?: ReactNode };

/** The views share one path, so no portal announces a change of view. The title takes the focus. */
export function Head({ back, title, children }: HeadProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <header className="handbook-head">
      <Link to={back.to} className="handbook-back">
        <ArrowLeft /> <span>{back.label}</span>
      </Link>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}

type SectionProps = { title: string; action?: ReactNode; children: ReactNode };

export function Section({ title, action, children }: SectionProps) {
  return (
    <section className="handbook-section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}
