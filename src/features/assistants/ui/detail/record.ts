import type { api, Output } from "~/platform/api/client";

export type AssistantProps = { assistant: Output<typeof api.assistants.get> };
