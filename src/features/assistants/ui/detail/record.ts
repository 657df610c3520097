import type { api, Output } from "~/platform/api/client";

export type AssistantRecord = Output<typeof api.assistants.get>;
export type AssistantProps = { assistant: AssistantRecord };
