import type { ReactNode } from "react";

export const ScheduleCallButton: (props: { clientId: string }) => ReactNode = () => null;
