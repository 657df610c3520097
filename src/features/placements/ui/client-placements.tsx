import type { ReactNode } from "react";

export const ClientPlacements: (props: { clientId: string }) => ReactNode = () => null;
