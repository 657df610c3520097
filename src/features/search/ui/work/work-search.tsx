import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useLocation } from "react-router";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { formatDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { useDebounced } from "~/ui/hooks/use-debounced";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { markMatches } from "../../marks";
import { SEARCH_MAX_LENGTH, SEARCH_MIN_LENGTH } from "../../model";

const LABEL = "Search tasks, messages and procedures";

function Marked({ text, term }: { text: string; term: string }) {
  return markMatches(text, term).map((piece, place) =>
    piece.isMatch ? <mark key={place}>{piece.text}</mark> : piece.text,
  );
}

type WorkSearchProps = { side: "workspace" | "my"; clientId?: string; timeZone?: string };

/** For both portals. Its styles are in work-search.css. */
export function WorkSearch({ side, clientId, timeZone }: WorkSearchProps) {
  const [inAddress] = useUrlParam("find");
  const [typed, setTyped] = useState(inAddress ?? "");
  const term = useDebounced(typed.trim(), 300);
  const { key: visit } = useLocation();
  // The way back from a result then finds the search as it was. The router is not told, since it
  // would load the page again, and give up opening a result that was just chosen.
  useEffect(() => {
    const address = new URL(location.href);
    if (term) address.searchParams.set("find", term);
    else address.searchParams.delete("find");
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }, [term, visit]);

  const isAsked = term.length >= SEARCH_MIN_LENGTH;
  const query = useQuery({
    ...orpc.search[side].queryOptions({ input: { clientId, q: term } }),
    enabled: isAsked,
    placeholderData: keepPreviousData,
  });
  const results = (isAsked && query.data) || [];
  const outcome = results.length > 0 ? countOf(results.length, "result") : "No results found.";

  return (
    <div className="work-search" role="search">
      <label>
        <Search />
        <input
          type="search"
          aria-label={LABEL}
          placeholder={LABEL}
          maxLength={SEARCH_MAX_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <p role="status">
        {isAsked && !query.isError && (query.isFetching ? "Searching…" : outcome)}
        {isAsked && query.isError && (
          <>
            We couldn’t search.{" "}
            <button type="button" onClick={() => void query.refetch()}>
              Try again
            </button>
          </>
        )}
      </p>
      {results.length > 0 && (
        <ul aria-label="Results">
          {results.map(({ id, path, title, excerpt, label, clientName, at }) => (
            <li key={id}>
              <Link to={path}>
                <b dir="auto">
                  <Marked text={title} term={term} />
                </b>
                {excerpt && (
                  <span dir="auto">
                    <Marked text={excerpt} term={term} />
                  </span>
                )}
                <small>
                  {[clientName, label, formatDate(at, timeZone ?? viewerZone())]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
