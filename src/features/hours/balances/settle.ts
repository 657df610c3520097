import {
  isServedOn,
  type Period,
  periodsUntil,
  type Schedule,
} from "~/features/agreements/schedule";
import { centsForMinutes } from "~/platform/money";
import { addDays, type DateRange, daysIn } from "~/platform/time/dates";

/** An agreement that was already running when the agency moved in is settled from that period on. */
export type Account = Schedule & { movedInOn: string | null; openingRolloverMinutes: number };

export type Settlement = {
  rolledInMinutes: number;
  /** Included and rolled in. */
  availableMinutes: number;
  usedMinutes: number;
  leftMinutes: number;
  overMinutes: number;
  overageCents: number;
  rolledOutMinutes: number;
};

export type Usage = { approvedMinutes: number; pendingMinutes: number };

export const loggedMinutes = (usage: Usage) => usage.approvedMinutes + usage.pendingMinutes;

export type Balance = Period &
  Usage & {
    /** From approved time alone. It is what may be billed. */
    approved: Settlement;
    /** As it will be if all that is logged is approved. It is what people are shown. */
    logged: Settlement;
  };

function settle(period: Period, rolledInMinutes: number, usedMinutes: number): Settlement {
  const availableMinutes = period.includedMinutes + rolledInMinutes;
  const leftMinutes = Math.max(0, availableMinutes - usedMinutes);
  const overMinutes = Math.max(0, usedMinutes - availableMinutes);
  return {
    rolledInMinutes,
    availableMinutes,
    usedMinutes,
    leftMinutes,
    overMinutes,
    // Rounded on the period's total, so that splitting an entry cannot change the bill.
    overageCents: centsForMinutes(overMinutes, period.terms.overageCentsPerHour),
    rolledOutMinutes: Math.min(leftMinutes, period.terms.rolloverCapHours * 60),
  };
}

/** The periods that have begun by that date and are ours to settle, oldest first. */
export function periodsToSettle(account: Account, date: string): Period[] {
  return periodsUntil(account, date).filter(({ endsOn }) => endsOn >= (account.movedInOn ?? ""));
}

/** Each period hands its unused hours, up to the cap, to the next. */
export function settlePeriods(account: Account, periods: (Period & Usage)[]): Balance[] {
  const opening = { rolledOutMinutes: account.openingRolloverMinutes };
  const balances: Balance[] = [];
  for (const period of periods) {
    const { approved, logged } = balances.at(-1) ?? { approved: opening, logged: opening };
    balances.push({
      ...period,
      approved: settle(period, approved.rolledOutMinutes, period.approvedMinutes),
      logged: settle(period, logged.rolledOutMinutes, loggedMinutes(period)),
    });
  }
  return balances;
}

/** The period without its paused days. Only time on these days uses the client's hours. */
export function servedRangesOf(schedule: Schedule, period: Period): DateRange[] {
  const { startsOn, endsOn } = period;
  if (period.servedDays === daysIn(period)) return [{ startsOn, endsOn }];
  return Array.from({ length: daysIn(period) }, (_, days) => addDays(startsOn, days))
    .filter((date) => isServedOn(schedule, date))
    .map((date) => ({ startsOn: date, endsOn: date }));
}

/** The marks at which client and owner are told, of those that this much use has reached. */
export function alertPercentsReached(use: { usedMinutes: number; availableMinutes: number }) {
  const { usedMinutes, availableMinutes } = use;
  return [80, 100].filter(
    (mark) => usedMinutes > 0 && usedMinutes * 100 >= availableMinutes * mark,
  );
}
