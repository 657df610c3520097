import { useEffect, useState } from "react";

/** For a component in which one dialog replaces another, since only the first knows its opener. */
export function useReturnFocus() {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => void setTimeout(() => opener instanceof HTMLElement && opener.focus()),
    [opener],
  );
}
