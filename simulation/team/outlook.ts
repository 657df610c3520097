// The model's answer for the days ahead, which every check of a team is judged against.
import { dateOf, type Day } from "../model";
import { type Calendar, calendarOf, type Model, type Seat } from "./model";

export type Work = { seat: Seat; calendar: Calendar; first: Day; last: Day | null };

/** Each seat that has a day left. A shelved one has none. */
export function outlookOf(model: Model): Work[] {
  const today = model.team.day;
  return model.team.seats.flatMap((seat) => {
    const calendar = calendarOf(model, seat);
    if (!calendar.some(Boolean)) return [];
    const first = seat.hasBegun ? seat.first : today + calendar.findIndex(Boolean);
    const last = calendar.at(-1) ? null : today + calendar.findLastIndex(Boolean);
    return [{ seat, calendar, first, last }];
  });
}

/** "2027-03-01 9 h, 2027-03-10 9 h paused, 2027-03-20 none", so that a failure can be read. */
export function spell(calendar: Calendar, today: Day): string {
  const turns: string[] = [];
  for (const [ahead, hours] of calendar.entries()) {
    if (hours === (calendar[ahead - 1] ?? 0)) continue;
    const what = hours === 0 ? "none" : `${Math.abs(hours)} h${hours < 0 ? " paused" : ""}`;
    turns.push(`${dateOf(today + ahead)} ${what}`);
  }
  return turns.join(", ");
}
