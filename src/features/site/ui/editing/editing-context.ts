import { createContext } from "react";
import type { Path } from "../../editing/edits";

type Editing = {
  labelOf: (path: Path) => string;
  /** By path, joined with dots. */
  errorOf: (name: string) => string | undefined;
  change: (path: Path, change: (value: unknown) => unknown) => void;
};

export const EditingContext = createContext<Editing>({
  labelOf: () => "",
  errorOf: () => undefined,
  change: () => undefined,
});
