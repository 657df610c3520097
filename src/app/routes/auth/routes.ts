import { route } from "@react-router/dev/routes";

const file = (name: string) => `routes/auth/${name}`;

export const authPages = [
  route("admin-auth", file("sign-in.tsx")),
  route("setup", file("first-admin.tsx")),
  route("forgot-password", file("forgot-password.tsx")),
  route("reset-password", file("reset-password.tsx")),
  route("confirm-email", file("confirm-email.tsx")),
  route("invitation", file("invitation.tsx")),
];

/** Files that both admins and assistants open, once they are signed in. */
export const authFiles = [
  route("assistant-photos/:photoId", file("files/assistant-photo.ts")),
  route("test-task-files/:id", file("files/test-task-file.ts")),
  route("work-files/:id/:form?", file("files/work-file.ts")),
  route("training/attachments/:id", file("files/attachment.ts")),
  route("training/certificates/:id", file("files/certificate.ts")),
];
