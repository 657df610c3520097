import type { Question } from "../model";

export type WrittenModule = {
  title: string;
  summary: string;
  lessons: { title: string; body: string }[];
  questions: Question[];
};

export const right = (text: string) => ({ text, isRight: true });
export const wrong = (text: string) => ({ text, isRight: false });

export function question(
  prompt: string,
  choices: Question["choices"],
  explanation: string,
): Question {
  const kind = choices.filter(({ isRight }) => isRight).length > 1 ? "multiple" : "single";
  return { prompt, kind, choices, explanation };
}
