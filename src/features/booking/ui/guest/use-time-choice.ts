import { useState } from "react";
import { formatInstant, formatTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";

export type TimeChoice = ReturnType<typeof useTimeChoice>;

/** What a TimePicker edits. The zone starts as the given one, or else as the browser's. */
export function useTimeChoice(startingZone?: string) {
  const [start, setStart] = useState<Date | null>(null);
  const [timeZone, setTimeZone] = useState(startingZone ?? viewerZone);
  const [version, setVersion] = useState(0);
  const shortDay = { weekday: "short", month: "short", day: "numeric" } as const;

  return {
    start,
    setStart,
    timeZone,
    setTimeZone,
    version,
    /** "Thu, Mar 11 at 11:00 AM" */
    label: start && `${formatInstant(start, timeZone, shortDay)} at ${formatTime(start, timeZone)}`,
    /** Clears the choice and fetches the times again, for when someone else took it. */
    startOver: () => {
      setStart(null);
      setVersion(version + 1);
    },
  };
}
