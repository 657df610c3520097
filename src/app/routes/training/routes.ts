import { route } from "@react-router/dev/routes";

export const trainingRoutes = {
  standalone: [
    route("training/attachments/:id", "routes/training/attachment.ts"),
    route("training/certificates/:id", "routes/training/certificate.ts"),
  ],
  admin: [
    route("admin/training", "routes/training/course.tsx"),
    route("admin/training/:moduleId", "routes/training/module-editor.tsx"),
  ],
  va: [
    route("va/training", "routes/training/my-course.tsx"),
    route("va/training/:moduleId", "routes/training/my-module.tsx"),
  ],
};
