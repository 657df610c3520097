export { workspaceRules } from "./client-data.server";
export { exportClientFiles } from "./files/export-files.server";
export { requireMayUpload } from "./files/upload-file.server";
export { mailTimeFor } from "./unread-mail/choices.server";
export { lockWorkspace } from "./members.server";
export { countOverdue, listUnanswered } from "./oversight/concerns.server";
export { listAssignedWork } from "./tasks/assigned-work.server";
export { takeUpTask } from "./tasks/take-up-task.server";
export { openTask } from "./threads/open-thread.server";
