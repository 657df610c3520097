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
          Look in the archive too
        </Link>
      )}
    </EmptyState>
  ) : (
    <EmptyState
      title="No clients yet"
      hint="Bring in the ones you have. A new founder appears here the moment that she books."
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
