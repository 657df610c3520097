import { expect, test } from "vitest";
import { HOUR_MS } from "~/platform/time/durations";
import { describeSpan } from "./describe-span";

test("from morning to night of day 1, the end of day 8 is 7 days away", () => {
  const from = (hour) => describeSpan((8 * 24 - hour) * HOUR_MS);
  expect([1, 9, 23].map(from)).toEqual(["7 days", "7 days", "7 days"]);
});
