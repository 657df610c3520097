import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { errorCode } from "~/platform/api/client";
import { buttonClass } from "./button";
import { PageName } from "./page";
import { Panel } from "./panel";
import { EmptyState, ErrorState } from "./states";

type LoadedRecordProps<Data> = {
  query: UseQueryResult<Data, unknown>;
  /** What kind of record it is, as it stands in the middle of a sentence. */
  kind: string;
  back: { to: string; label: string };
  children: (data: Data) => ReactNode;
};

/** The page of one record, with its loading, missing and failed states. */
export function LoadedRecord<Data>({ query, kind, back, children }: LoadedRecordProps<Data>) {
  const isMissing = errorCode(query.error) === "NOT_FOUND";
  if (query.data !== undefined && !isMissing) return children(query.data);
  const name = kind.replace(/^./, (letter) => letter.toUpperCase());

  return (
    <Panel>
      <PageName name={name} />
      <h1 className="sr-only">{name}</h1>
      {query.isPending && (
        <p role="status" aria-busy className="py-12 text-center text-ink-muted">
          Loading {kind} data...
        </p>
      )}
      {isMissing && (
        <EmptyState title={`${name} not found`}>
          <Link to={back.to} className={buttonClass()}>
            {back.label}
          </Link>
        </EmptyState>
      )}
      {query.isError && !isMissing && (
        <ErrorState title={`Failed to load ${kind} data`} onRetry={query.refetch} />
      )}
    </Panel>
  );
}
