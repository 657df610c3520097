import { useEffect, useEffectEvent, useState } from "react";
import { windowAround } from "./months";

export type LoadSlots = (window: {
  from: string;
  to: string;
}) => Promise<{ slots: { start: Date }[] }>;

/**
 * One month's free times, fetched again whenever `version` changes. TanStack Query would do this
 * too, at a tenth of all the JavaScript that the booking page may load.
 */
export function useMonthSlots(loadSlots: LoadSlots, month: string, version: number) {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ request: string; starts: Date[] | null }>();
  const request = `${month} ${version} ${attempt}`;
  const load = useEffectEvent(() => loadSlots(windowAround(month)));

  useEffect(() => {
    let isCurrent = true;
    void load()
      .then(({ slots }) => slots.map((slot) => slot.start))
      .catch(() => null)
      .then((starts) => isCurrent && setResult({ request, starts }));
    return () => void (isCurrent = false);
  }, [request]);

  const isLoading = result?.request !== request;
  return {
    isLoading,
    hasFailed: !isLoading && result.starts === null,
    starts: (!isLoading && result.starts) || [],
    retry: () => setAttempt(attempt + 1),
  };
}
