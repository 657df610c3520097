import { parentPort } from "node:worker_threads";
import { DomainError } from "../errors";

type Refusal = Pick<DomainError, "code" | "message" | "fields">;
export type Answer = { value: unknown } | { refusal: Refusal } | { failure: unknown };
export type Call = { call: string; args: unknown[] };
/** `callable` names the question's functions, which stay with whoever asked. */
export type Request = { question: object; callable: string[] } | { result: unknown };

/** Makes this module the thread's side of `offThread`. */
export function answerWith(work: (question: never) => unknown): void {
  // Calls are served in order, so each result belongs to the oldest that has none.
  const waiting: ((result: unknown) => void)[] = [];
  const callerOf =
    (call: string) =>
    (...args: unknown[]) =>
      new Promise((resolve) => {
        parentPort?.postMessage({ call, args } satisfies Call);
        waiting.push(resolve);
      });

  async function answer(question: object): Promise<Answer> {
    try {
      return { value: await work(question as never) };
    } catch (error) {
      if (!(error instanceof DomainError)) return { failure: error };
      return { refusal: { code: error.code, message: error.message, fields: error.fields } };
    }
  }
  parentPort?.on("message", (request: Request) => {
    if ("result" in request) {
      waiting.shift()?.(request.result);
      return;
    }
    const callers = Object.fromEntries(request.callable.map((name) => [name, callerOf(name)]));
    void answer({ ...request.question, ...callers }).then((reply) =>
      parentPort?.postMessage(reply),
    );
  });
}
