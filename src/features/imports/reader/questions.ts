import type { Question } from "../model";

/** Collects the questions that a file raises, and gives back the answers known so far. */
export class Questions {
  readonly asked: Question[] = [];

  constructor(readonly answers: Record<string, string> = {}) {}

  ask(question: Omit<Question, "answer">): string | null {
    const given = question.options.find(({ value }) => value === this.answers[question.id]);
    const answer = given?.value ?? null;
    this.asked.push({ ...question, answer });
    return answer;
  }

  get isWaiting(): boolean {
    return this.asked.some(({ isRequired, answer }) => isRequired && answer === null);
  }
}
