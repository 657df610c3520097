import { useEffect, useState } from "react";
import { SECOND_MS } from "~/platform/time/durations";

/** The present, fresh enough for a clock that counts minutes. */
export function useNow(): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 30 * SECOND_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
