import type { api, Output } from "~/platform/api/client";

export type TaskData = Output<typeof api.my.tasks.get>;
export type RepeatData = NonNullable<TaskData["repeat"]>;
