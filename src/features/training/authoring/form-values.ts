import type { Question } from "../model";
import type { LessonContent, ModuleDetails } from "./schemas";

export const moduleFormValues = ({ title, summary, isRequired, certification }: ModuleDetails) => ({
  title,
  summary,
  isRequired,
  certification: certification ?? "",
});

export const lessonFormValues = (lesson?: LessonContent) => ({
  title: lesson?.title ?? "",
  videoUrl: lesson?.videoUrl ?? "",
  body: lesson?.body ?? "",
});

type Quiz = { passPercent: number; maxAttempts: number | null; questions: Question[] };

export const quizFormValues = ({ passPercent, maxAttempts, questions }: Quiz) => ({
  passPercent: String(passPercent),
  maxAttempts: String(maxAttempts ?? ""),
  questions,
});
