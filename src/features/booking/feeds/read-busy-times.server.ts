import { fork } from "node:child_process";
import { packagePath } from "~/platform/package-root.server";
import { SECOND_MS } from "~/platform/time/durations";
import type { Span } from "../availability/free-slots";
import { FeedProblem } from "./model";
import type { Answer, Question } from "./reader/main.js";

const MEMORY_MEGABYTES = 256;

type Reading = { window: Span; timeZone: string; timeLimitMs?: number };

/**
 * The busy times that overlap the window, in order. A recurrence rule can run for ever, so the
 * work is done by a process that can be ended. A thread would not do: node-ical puts all-day
 * events in the zone of the process, which has to be the owner's.
 */
export function readBusyTimes(
  bytes: Uint8Array,
  { window, timeZone: givenZone, timeLimitMs = 20 * SECOND_MS }: Reading,
): Promise<(Span & { uid: string })[]> {
  // Unlike our own input, the TZ variable minds the case of a zone's name.
  const { timeZone } = new Intl.DateTimeFormat("en-US", { timeZone: givenZone }).resolvedOptions();
  const reader = fork(packagePath("src/features/booking/feeds/reader/main.js"), {
    execArgv: [`--max-old-space-size=${MEMORY_MEGABYTES}`],
    env: { TZ: timeZone },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    timeout: timeLimitMs,
    killSignal: "SIGKILL",
  });

  return new Promise((resolve, reject) => {
    reader.on("message", (answer: Answer) => {
      if ("busy" in answer) resolve(answer.busy);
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
    reader.send({ bytes, window, timeZone } satisfies Question);
  });
}
