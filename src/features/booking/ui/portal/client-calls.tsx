import type { ReactNode } from "react";

export const ClientCalls: (props: { clientId: string }) => ReactNode = () => null;
