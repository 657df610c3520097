import { FeedProblem } from "../model";
import { type BusyTimes, findBusyTimes, type Question } from "./busy-times.server";

export type Answer = BusyTimes | { problem: string };

function answer(question: Question): Answer {
  try {
    return findBusyTimes(question);
  } catch (error) {
    if (error instanceof FeedProblem) return { problem: error.message };
    // A library's message may quote the feed, so it goes no further.
    return { problem: "The calendar has a date or a repeat rule that we can’t read." };
  }
}

process.on("message", (question: Question) => process.send?.(answer(question)));
