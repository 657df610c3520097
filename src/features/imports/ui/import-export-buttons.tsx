import type { ReactNode } from "react";

export const ImportExportButtons: (props: object) => ReactNode = () => null;
