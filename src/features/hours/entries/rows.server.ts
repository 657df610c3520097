import { randomUUID } from "node:crypto";
import { type Span, splitSpan, type Zones } from "./split-span";

/** From one instant to another, or a duration on a date. */
export type When = Span | { workedOn: string; minutes: number };

/** The rows that hold this time. What falls on each of the assistant's days is an entry of its own. */
export function rowsFor(when: When, zones: Zones, firstId?: string) {
  const pieces =
    "startsAt" in when
      ? splitSpan(when, zones)
      : [
          {
            startsAt: null,
            endsAt: null,
            workedOn: when.workedOn,
            agencyOn: when.workedOn,
            minutes: when.minutes,
          },
        ];
  const firstOfDay = new Map<string, string>();
  return pieces.map((piece, place) => {
    const id: string = place === 0 && firstId ? firstId : randomUUID();
    const wholeId = firstOfDay.get(piece.workedOn) ?? id;
    firstOfDay.set(piece.workedOn, wholeId);
    return { ...piece, id, wholeId };
  });
}
