import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

export function ListSkeleton({ label, rows = 4 }: { label: string; rows?: number }) {
  return (
    <div role="status" aria-busy className="grid gap-5 p-4">
      <span className="sr-only">{label}</span>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="flex items-center gap-3">
          <i className="size-7.5 rounded-full bg-neutral-tint" />
          <div className="grid flex-1 gap-2">
            <i className="h-3 w-1/3 rounded-sm bg-neutral-tint" />
            <i className="h-3 w-3/5 rounded-sm bg-neutral-tint" />
          </div>
        </div>
      ))}
    </div>
  );
}

type EmptyStateProps = { title: string; hint?: string; children?: ReactNode };

/** `children` is the next step. */
export function EmptyState({ title, hint, children }: EmptyStateProps) {
  return (
    <div className="grid justify-items-center gap-1 px-6 py-12 text-center">
      <p className="text-md font-semibold">{title}</p>
      {hint && <p className="max-w-md text-ink-muted">{hint}</p>}
      {children && <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

export function ErrorState({ title, onRetry }: { title: string; onRetry: () => unknown }) {
  return (
    <div role="alert" className="grid justify-items-center gap-3 px-6 py-10 text-center">
      <p className="flex items-center gap-2 font-semibold text-danger">
        <CircleAlert /> {title}
      </p>
      <Button onClick={() => void onRetry()}>Try again</Button>
    </div>
  );
}

type LoadedProps<Data> = {
  query: { data: Data | undefined; isError: boolean; refetch: () => unknown };
  /** Completes "Loading …" and "We couldn’t load …". */
  what: string;
  children: (data: Data) => ReactNode;
};

/** A query's loading and failed states. Data stays on screen when only a refresh fails. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (query.isError)
    return <ErrorState title={`We couldn’t load ${what}`} onRetry={query.refetch} />;
  return <ListSkeleton label={`Loading ${what}`} />;
}

export function ShowMore({ query, label }: { query: UseInfiniteQueryResult; label: string }) {
  if (!query.hasNextPage) return null;
  return (
    <div className="flex flex-wrap items-center justify-center gap-3 border-t p-3">
      {query.isFetchNextPageError && (
        <span role="alert" className="text-danger">
          We couldn’t load more.
        </span>
      )}
      <Button disabled={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
        {query.isFetchNextPageError ? "Try again" : label}
      </Button>
    </div>
  );
}
