export { addLesson } from "./authoring/edit-lesson.server";
export { createModule, saveQuiz, setPublished } from "./authoring/edit-module.server";
export { grantCertificate, withdrawCertificate } from "./certificates/certify.server";
export { finishLesson } from "./learning/finish-lesson.server";
export { submitQuiz } from "./learning/submit-quiz.server";
export { ensureStarterCourse } from "./starter-course/ensure.server";
