import { formatInstant, formatTime, zoneName } from "~/platform/time/format";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { useNow } from "~/ui/hooks/use-now";
import type { ThreadPage } from "./use-thread";

type ClocksProps = {
  /** The reader’s, unless the page names it already. */
  timeZone?: string;
  others: ThreadPage["others"];
};

/** Names the reader's zone, and says what time it is for those on the other side. */
export function Clocks({ timeZone, others }: ClocksProps) {
  const now = useNow();
  const clock = (zone: string) =>
    `${formatTime(now, zone)} on ${formatInstant(now, zone, { weekday: "long" })}`;
  const sentences = [
    ...others.map((other) => `It is ${clock(other.timeZone)} for ${other.name}.`),
    ...(timeZone ? [`Times are in ${zoneName(timeZone, now)}.`] : []),
  ];
  return <p className="ws-clocks">{useHydrated() && sentences.join(" ")}</p>;
}
