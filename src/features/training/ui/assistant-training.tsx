import type { ReactNode } from "react";

export const AssistantTraining: (props: { assistantId: string }) => ReactNode = () => null;
