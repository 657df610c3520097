/** A lesson that has not been saved yet goes by its module's id. */
export const lessonDraft = (id: string) => `lesson-form.${id}`;
export const quizDraft = (moduleId: string) => `quiz-form.${moduleId}`;
export const detailsDraft = (moduleId: string) => `module.${moduleId}`;
