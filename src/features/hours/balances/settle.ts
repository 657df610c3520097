import {
  isServedOn,
  type Period,
  periodsUntil,
  type Schedule,
} from "~/features/agreements/schedule";
import { centsForMinutes } from "~/platform/money";
import { sumOf } from "~/platform/sum-of";
import { addDays, type DateRange, daysIn, earlierOf } from "~/platform/time/dates";

/** An agreement that was already running when the agency moved in is settled from that period on. */
export type Account = Schedule & { movedInOn: string | null; openingRolloverMinutes: number };

/** Hours that a client bought once. `expiresOn` is the last day whose work they cover. */
export type Pack = {
  id: string;
  name: string;
  minutes: number;
  boughtOn: string;
  expiresOn: string | null;
};

/** What one period did with a pack. What was left of one that has expired is `expiredMinutes`. */
type PackUse = Pick<Pack, "id" | "name" | "expiresOn"> &
  Record<`${"used" | "left" | "expired"}Minutes`, number>;

export type Settlement = {
  rolledInMinutes: number;
  /** What packs add to this period: the minutes that it took from them, and those that they still hold. */
  packMinutes: number;
  /** In the order in which they are used. */
  packs: PackUse[];
  /** Included, rolled in and from packs. */
  availableMinutes: number;
  usedMinutes: number;
  leftMinutes: number;
  overMinutes: number;
  overageCents: number;
  rolledOutMinutes: number;
};

export type Usage = { approvedMinutes: number; pendingMinutes: number };

const loggedMinutes = (usage: Usage) => usage.approvedMinutes + usage.pendingMinutes;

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
    packMinutes: 0,
    packs: [],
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

/** A period that is settled without packs. `usageBy` has its time up to each of `expiriesIn`. */
export type PackPeriod = { balance: Balance; usageBy: Map<string, Usage> };

/** The days on which a pack expires with some of the period still to come. */
export function expiriesIn({ startsOn, endsOn }: DateRange, packs: Pack[]): string[] {
  const days = packs.flatMap(({ expiresOn }) => expiresOn ?? []);
  return [...new Set(days)].filter((day) => startsOn <= day && day < endsOn);
}

const lastDayOf = ({ expiresOn }: Pack) => expiresOn ?? "9999-12-31";

/** Settles one period after another, each with what the earlier ones have left in the packs. */
function packSettler(packs: Pack[], basis: "approved" | "logged", date: string) {
  const stock = packs
    .toSorted((a, b) => lastDayOf(a).localeCompare(lastDayOf(b)))
    .map((pack) => ({ pack, heldMinutes: pack.minutes }));

  return ({ balance, usageBy }: PackPeriod): Settlement => {
    const own = balance[basis];
    function overrunBy(day: string): number {
      const usage = usageBy.get(day);
      if (!usage) return own.overMinutes;
      const minutes = basis === "approved" ? usage.approvedMinutes : loggedMinutes(usage);
      return Math.min(own.overMinutes, minutes - own.availableMinutes);
    }

    const uses: PackUse[] = [];
    let coveredMinutes = 0;
    for (const item of stock) {
      const { id, name, boughtOn, expiresOn } = item.pack;
      const lastDay = lastDayOf(item.pack);
      if (item.heldMinutes === 0 || boughtOn > balance.endsOn || lastDay < balance.startsOn)
        continue;
      const usedMinutes = Math.min(
        item.heldMinutes,
        Math.max(0, overrunBy(lastDay) - coveredMinutes),
      );
      item.heldMinutes -= usedMinutes;
      coveredMinutes += usedMinutes;
      // A pack that lasts to a period's last day has expired too, once that period is over.
      const hasExpired = lastDay < earlierOf(date, addDays(balance.endsOn, 1));
      const expiredMinutes = hasExpired ? item.heldMinutes : 0;
      const leftMinutes = item.heldMinutes - expiredMinutes;
      uses.push({ id, name, expiresOn, usedMinutes, leftMinutes, expiredMinutes });
    }

    const heldMinutes = sumOf(uses, ({ leftMinutes }) => leftMinutes);
    const overMinutes = own.overMinutes - coveredMinutes;
    return {
      ...own,
      packs: uses,
      packMinutes: coveredMinutes + heldMinutes,
      availableMinutes: own.availableMinutes + coveredMinutes + heldMinutes,
      leftMinutes: own.leftMinutes + heldMinutes,
      overMinutes,
      overageCents: centsForMinutes(overMinutes, balance.terms.overageCentsPerHour),
    };
  };
}

/**
 * Covers what each period used beyond its own hours with the client's packs, soonest to expire first.
 * A pack serves from the period in which it was bought, and never feeds rollover. The periods are
 * those of all the client's agreements, oldest first. `date` only decides which packs have expired.
 */
export function drawOnPacks(periods: PackPeriod[], packs: Pack[], date: string): Balance[] {
  const approved = packSettler(packs, "approved", date);
  const logged = packSettler(packs, "logged", date);
  return periods.map((one) => ({ ...one.balance, approved: approved(one), logged: logged(one) }));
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
