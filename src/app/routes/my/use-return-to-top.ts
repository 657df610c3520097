import { useEffect, useRef } from "react";

/** What she did lower down changes the top of the page, so she is taken there to read it. */
export function useReturnToTop(step: string) {
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);
}
