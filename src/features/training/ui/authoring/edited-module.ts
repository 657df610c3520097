import type { api, Output } from "~/platform/api/client";

export type EditedModule = Output<typeof api.training.modules.get>;
export type EditedLesson = EditedModule["lessons"][number];
