export const limits = {
  modules: 50,
  lessonsPerModule: 50,
  lessonCharacters: 50_000,
  questions: 50,
  choices: 8,
  attachmentsPerLesson: 10,
  attachmentMegabytes: 10,
};

export const questionKinds = ["single", "multiple"] as const;

export type Question = {
  prompt: string;
  kind: (typeof questionKinds)[number];
  choices: { text: string; isRight: boolean }[];
  explanation: string;
};

/** A question as it stood when she answered it, with the places of the choices that she made. */
export type AnsweredQuestion = Question & { chosen: number[] };

/** Right means every right choice and no wrong one, so that ticking them all earns nothing. */
export function isAnsweredRight({ choices, chosen }: AnsweredQuestion): boolean {
  return choices.every((choice, place) => choice.isRight === chosen.includes(place));
}

/** How many right answers reach the pass mark. A score just short of it is never rounded up. */
export function rightAnswersNeeded(questionCount: number, passPercent: number): number {
  return Math.ceil((questionCount * passPercent) / 100);
}

/** Rounded down, so that 100 always means all. */
export function percentOf(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.floor((part * 100) / whole);
}

export const moduleStates = [
  "not_started",
  "reading",
  "quiz_ready",
  "out_of_attempts",
  "passed",
] as const;
export type ModuleState = (typeof moduleStates)[number];

type Effort = {
  lessonCount: number;
  lessonsRead: number;
  attemptsUsed: number;
  /** Null where there is no limit. */
  attemptsLeft: number | null;
  passedAt: Date | null;
};

/** A pass stands when the module later gains a lesson or its quiz changes. */
export function moduleState(effort: Effort): ModuleState {
  if (effort.passedAt) return "passed";
  if (effort.attemptsLeft === 0) return "out_of_attempts";
  if (effort.lessonsRead === effort.lessonCount) return "quiz_ready";
  return effort.lessonsRead + effort.attemptsUsed > 0 ? "reading" : "not_started";
}

type Standing = { isRequired: boolean; state: ModuleState };

export function progressOf(modules: Standing[]) {
  const completed = modules.filter(({ state }) => state === "passed").length;
  return { completed, total: modules.length, percent: percentOf(completed, modules.length) };
}

export function requiredLeft<Module extends Standing>(modules: Module[]): Module[] {
  return modules.filter(({ isRequired, state }) => isRequired && state !== "passed");
}

/** A course that requires nothing certifies nobody. */
export function hasPassedCourse(modules: Standing[]): boolean {
  return modules.some(({ isRequired }) => isRequired) && requiredLeft(modules).length === 0;
}

/** The module that she worked on last, or else the first still open to her, required ones first. */
export function moduleToResume<Module extends Standing & { lastActiveAt: Date | null }>(
  modules: Module[],
): Module | undefined {
  const recency = (module: Module) => module.lastActiveAt?.getTime() ?? 0;
  return modules
    .filter(({ state }) => state !== "passed" && state !== "out_of_attempts")
    .sort((a, b) => recency(b) - recency(a) || Number(b.isRequired) - Number(a.isRequired))[0];
}

/** The list with the item at that place swapped with its neighbour, if it has one on that side. */
export function moved<Item>(items: Item[], place: number, direction: "up" | "down"): Item[] {
  const target = direction === "up" ? place - 1 : place + 1;
  if (place < 0 || target < 0 || target >= items.length) return items;
  const reordered = [...items];
  reordered.splice(target, 0, ...reordered.splice(place, 1));
  return reordered;
}

export function attachmentProblem({ size }: { size: number }): string | null {
  if (size === 0) return "This file is empty.";
  const isTooBig = size > limits.attachmentMegabytes * 1024 * 1024;
  return isTooBig ? `This file is over the limit of ${limits.attachmentMegabytes} MB.` : null;
}
