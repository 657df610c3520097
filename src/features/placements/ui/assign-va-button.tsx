import type { ReactNode } from "react";

export const AssignVaButton: (props: { clientId: string }) => ReactNode = () => null;
