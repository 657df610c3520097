import { startProcess } from "~/platform/threads/start-process.server";
import { SECOND_MS } from "~/platform/time/durations";
import { FeedProblem } from "./model";
import type { BusyTimes, Question } from "./reader/busy-times.server";
import type { Answer } from "./reader/feed-reader.process.server";

const MEMORY_MEGABYTES = 256;

/**
 * The busy times that overlap the window, in order. A stranger's invitation can hold a rule that runs
 * for ever or takes all memory, so the work is done by a process that can be killed.
 */
export function readBusyTimes(
  question: Question,
  timeLimitMs = 20 * SECOND_MS,
): Promise<BusyTimes> {
  const reader = startProcess("features/booking/feeds/reader/feed-reader", {
    execArgv: [`--max-old-space-size=${MEMORY_MEGABYTES}`],
    env: {},
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    timeout: timeLimitMs,
    killSignal: "SIGKILL",
  });

  return new Promise((resolve, reject) => {
    reader.on("message", (answer: Answer) => {
      if ("busy" in answer) resolve(answer);
      else reject(new FeedProblem(answer.problem));
      reader.kill();
    });
    reader.on("error", reject);
    reader.on("exit", (code) => {
      reject(
        code === 1
          ? new Error("The calendar reader could not start.")
          : new FeedProblem(
              "The calendar takes too much time or memory to read. One of its events may repeat endlessly.",
            ),
      );
    });
    reader.send(question);
  });
}
