import { on } from "node:events";
import type { Worker } from "node:worker_threads";
import { DomainError } from "../errors";
import { oneAtATime } from "../one-at-a-time";
import type { Answer, Call, Request } from "./answer.server";
import { startThread } from "./start-thread.server";

type Limits = {
  heapMegabytes: number;
  /** How long the thread waits for more work before it ends and gives its memory back. */
  idleMs: number;
  /** What the user is told when the work does not fit in the heap. */
  tooLarge: string;
};

type Callback = (...args: unknown[]) => unknown;

/** Sends the question, and serves the thread's calls until it answers. */
async function converse(thread: Worker, whole: object): Promise<Answer> {
  const entries = Object.entries<unknown>({ ...whole });
  const callbacks = new Map(
    entries.filter((entry): entry is [string, Callback] => typeof entry[1] === "function"),
  );
  const question = Object.fromEntries(entries.filter(([name]) => !callbacks.has(name)));
  thread.postMessage({ question, callable: [...callbacks.keys()] } satisfies Request);

  for await (const [message] of on(thread, "message") as AsyncIterable<[Answer | Call]>) {
    if (!("call" in message)) return message;
    const result = await callbacks.get(message.call)?.(...message.args);
    thread.postMessage({ result } satisfies Request);
  }
  throw new Error("The thread gave no answer.");
}

/**
 * Runs work that would hold up visitors in a thread that calls `answerWith`, one question at a
 * time. Questions and answers are copied, so they must be plain data. The exception is an async
 * function among the question's own properties: it runs here when the thread calls it, which is how
 * the work reaches the database. If it throws, the work ends with that error.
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

  async function ask(question: object): Promise<Answer> {
    clearTimeout(idle);
    const resourceLimits = { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: 8 };
    const asked = (thread ??= startThread(module, { resourceLimits }));
    try {
      asked.ref();
      const answer = await converse(asked, question);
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
