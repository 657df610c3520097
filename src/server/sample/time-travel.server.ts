import type { Ctx } from "~/platform/context.server";

/** The sample is made by the real operations, each run as of the moment when it happened. */
export function asOf<C extends Ctx>(ctx: C, instant: Date): C {
  return { ...ctx, clock: { now: () => instant } };
}

/** At midday. Whole days back from an hour near midnight would miss the date across a change of the clocks. */
export function asOfDate<C extends Ctx>(ctx: C, today: string, date: string): C {
  return date === today ? ctx : asOf(ctx, new Date(`${date}T17:00:00Z`));
}

/** The item at that place in a list that repeats. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}
