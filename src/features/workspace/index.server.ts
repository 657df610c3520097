export { workspaceRules } from "./client-data.server";
export { requireMayUpload } from "./files/upload-file.server";
export { mailTimeFor } from "./unread-mail/choices.server";
