import { href } from "react-router";

export const myModulePath = (moduleId: string) => href("/va/training/:moduleId", { moduleId });
export const moduleEditorPath = (moduleId: string) =>
  href("/admin/training/:moduleId", { moduleId });
export const assistantTrainingPath = (assistantId: string) =>
  `${href("/admin/vas/:vaId", { vaId: assistantId })}?tab=training`;
export const attachmentPath = (attachmentId: string) =>
  href("/training/attachments/:id", { id: attachmentId });
export const certificatePath = (certificateId: string) =>
  href("/training/certificates/:id", { id: certificateId });
