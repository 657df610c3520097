import type { Step } from "./model";

type Procedure = { title: string; intro: string; steps: Step[] };

/**
 * Steps as a form holds them. Each text and screenshot goes by an id rather than by its place, so
 * that `applyEdit` finds a conflict only where two people changed the same step.
 */
export type StepFields = {
  order: string[];
  texts: Record<string, string>;
  /** For each screenshot's id, the id of its step. */
  screenshots: Record<string, string>;
};

export const stepFieldsOf = (steps: Step[]): StepFields => ({
  order: steps.map(({ id }) => id),
  texts: Object.fromEntries(steps.map(({ id, text }) => [id, text])),
  screenshots: Object.fromEntries(
    steps.flatMap(({ id, fileIds }) => fileIds.map((fileId) => [fileId, id])),
  ),
});

type TypedSteps = Omit<StepFields, "texts"> & { texts: Partial<Record<string, string | null>> };

/** A step that was removed, and then kept in a conflict, has lost its place and comes last. */
export function stepsIn({ order, texts, screenshots }: TypedSteps): Step[] {
  const files = Object.entries(screenshots);
  const written = Object.keys(texts).filter((id) => texts[id]);
  return [...new Set([...order, ...written, ...Object.values(screenshots)])].map((id) => ({
    id,
    text: texts[id] ?? "",
    fileIds: files.filter(([, stepId]) => stepId === id).map(([fileId]) => fileId),
  }));
}

export const procedureFormValues = ({ title, intro, steps }: Procedure) => ({
  ...{ title, intro, steps: stepFieldsOf(steps) },
});
