import { useEffect, useEffectEvent, useState } from "react";
import { SearchInput } from "./field";
import { useUrlParam } from "./hooks/use-url-param";

export const SEARCH_DEBOUNCE_MS = 300;

/** A search box whose term lives in the address, as `q`. */
export function UrlSearch({ label, className }: { label: string; className?: string }) {
  const [term, setTerm] = useUrlParam("q");
  // Held only while the user types. Otherwise the address has the term, so Back and "clear" both work.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === (term ?? "")) setTyped(null);

  const commit = useEffectEvent(setTerm);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => commit(typed), SEARCH_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <SearchInput
      aria-label={label}
      placeholder={label}
      className={className}
      value={typed ?? term ?? ""}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
}
