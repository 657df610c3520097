export { workspaceRules } from "./client-data.server";
export { exportClientFiles } from "./files/export-files.server";
export { requireMayUpload } from "./files/upload-file.server";
export { mailTimeFor } from "./unread-mail/choices.server";
export { lockWorkspace } from "./members.server";
