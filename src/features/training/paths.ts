export const myModulePath = (moduleId: string) => `/va/training/${moduleId}`;
export const moduleEditorPath = (moduleId: string) => `/admin/training/${moduleId}`;
export const assistantTrainingPath = (assistantId: string) =>
  `/admin/vas/${assistantId}?tab=training`;
export const attachmentPath = (attachmentId: string) => `/training/attachments/${attachmentId}`;
export const certificatePath = (certificateId: string) => `/training/certificates/${certificateId}`;
