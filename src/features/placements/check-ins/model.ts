import { href } from "react-router";
import { addDays, addMonths } from "~/platform/time/dates";

export const scores = [1, 2, 3, 4, 5] as const;

export const scoreLabels: Record<number, string> = {
  1: "Not working",
  2: "Difficult",
  3: "Mixed",
  4: "Going well",
  5: "Wonderful",
};

export const COMMENT_MAX_LENGTH = 2000;
export const NO_COMMENT = "The client left no comment.";

export const LOW_RATING = 3;
export const isLow = (score: number) => score <= LOW_RATING;

export const checkInPath = (token: string) => href("/check-in/:token", { token });

/** Day 7, day 30 and then monthly: the last of them up to today, and the first after it. */
export function checkInDatesAround(startsOn: string, today: string) {
  const dayThirty = addDays(startsOn, 30);
  let last: string | null = null;
  let next = addDays(startsOn, 7);
  for (let months = 0; next <= today; months++) {
    last = next;
    next = addMonths(dayThirty, months);
  }
  return { last, next };
}
