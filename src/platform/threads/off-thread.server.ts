import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { DomainError } from "../errors";
import { oneAtATime } from "../one-at-a-time";
import type { Answer } from "./answer.server";
import { startThread } from "./start-thread.server";

type Limits = {
  heapMegabytes: number;
  /** How long the thread waits for more work before it ends and gives its memory back. */
  idleMs: number;
  /** What the user is told when the work does not fit in the heap. */
  tooLarge: string;
};

/**
 * Runs work that would hold up visitors in a thread that calls `answerWith`, one question at a
 * time. Questions and answers are copied, so they must be plain data.
 */
export function offThread<Work extends (question: never) => unknown>(
  module: string,
  { heapMegabytes, idleMs, tooLarge }: Limits,
): (question: Parameters<Work>[0]) => Promise<Awaited<ReturnType<Work>>> {
  let thread: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  const inTurn = oneAtATime();

  function end() {
    void thread?.terminate();
    thread = undefined;
  }

  async function ask(question: unknown): Promise<Answer> {
    clearTimeout(idle);
    const resourceLimits = { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: 8 };
    const asked = (thread ??= startThread(module, { resourceLimits }));
    try {
      asked.ref();
      asked.postMessage(question);
      const [answer] = (await once(asked, "message")) as [Answer];
      asked.unref();
      idle = setTimeout(end, idleMs).unref();
      return answer;
    } catch (error) {
      end();
      const isTooLarge = (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
      throw isTooLarge ? new DomainError("PAYLOAD_TOO_LARGE", tooLarge) : error;
    }
  }

  return async (question): Promise<Awaited<ReturnType<Work>>> => {
    const answer = await inTurn(() => ask(question));
    if ("value" in answer) return answer.value as Awaited<ReturnType<Work>>;
    if ("failure" in answer) throw answer.failure;
    const { code, message, fields } = answer.refusal;
    throw new DomainError(code, message, fields);
  };
}
