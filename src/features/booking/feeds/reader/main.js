// A process of its own, started for one feed. This folder is plain JavaScript, so that Node runs
// it as it is, whether the server was built or not.
import { busyTimesOf } from "./busy-times.js";
import { Refusal, splitCalendar } from "./components.js";

/** @typedef {{ bytes: Uint8Array, window: { start: Date, end: Date }, timeZone: string }} Question */
/** @typedef {{ busy: { start: Date, end: Date, uid: string }[] } | { problem: string }} Answer */

/** @type {(question: Question) => Answer} */
function answer({ bytes, window, timeZone }) {
  try {
    return { busy: busyTimesOf(splitCalendar(bytes), window, timeZone) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    if (String(error).includes("Maximum iterations")) {
      return { problem: "An event in the calendar has a repeat rule that never ends." };
    }
    // A library's message may quote the feed, so it goes no further.
    return { problem: "The calendar has a date or a repeat rule that we cannot read." };
  }
}

process.on("message", (/** @type {Question} */ question) => process.send?.(answer(question)));
