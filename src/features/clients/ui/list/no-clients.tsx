import { href, Link, useSearchParams } from "react-router";
import { buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/states";
import { useClientFilter } from "./use-client-filter";

export function NoClients() {
  const { filter, isFiltered, unfilteredPath } = useClientFilter();
  const [params] = useSearchParams();
  const withArchived = new URLSearchParams({ ...Object.fromEntries(params), archived: "include" });

  return isFiltered ? (
    <EmptyState title="No clients match" hint="Try fewer words, or fewer filters.">
      <Link to={unfilteredPath} className={buttonClass()}>
        Clear filters
      </Link>
      {!filter.archived && (
        <Link to={`?${withArchived.toString()}`} className={buttonClass()}>
          Include archived clients
        </Link>
      )}
    </EmptyState>
  ) : (
    <EmptyState
      title="No clients yet"
      hint="Import your existing clients. New leads appear here as soon as they book."
    >
      <Link to={href("/admin/crm/import")} className={buttonClass("primary")}>
        Import a spreadsheet
      </Link>
      <a href={href("/book-assessment")} className={buttonClass()}>
        Open your booking page
      </a>
    </EmptyState>
  );
}
