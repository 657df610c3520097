import type { Ctx } from "~/platform/context.server";

/** The sample is made by the real operations, each run as of the moment when it happened. */
export function asOf<C extends Ctx>(ctx: C, instant: Date): C {
  return { ...ctx, clock: { now: () => instant } };
}

/** The item at that place in a list that repeats. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}
