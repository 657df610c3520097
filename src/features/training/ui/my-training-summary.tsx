import type { ReactNode } from "react";

export const MyTrainingSummary: (props: object) => ReactNode = () => null;
