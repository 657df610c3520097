import { parentPort } from "node:worker_threads";
import { DomainError } from "../errors";

type Refusal = Pick<DomainError, "code" | "message" | "fields">;
export type Answer = { value: unknown } | { refusal: Refusal } | { failure: unknown };

/** Makes this module the thread's side of `offThread`. */
export function answerWith(work: (question: never) => unknown): void {
  async function answer(question: never): Promise<Answer> {
    try {
      return { value: await work(question) };
    } catch (error) {
      if (!(error instanceof DomainError)) return { failure: error };
      return { refusal: { code: error.code, message: error.message, fields: error.fields } };
    }
  }
  parentPort?.on("message", (question: unknown) => {
    void answer(question as never).then((reply) => parentPort?.postMessage(reply));
  });
}
