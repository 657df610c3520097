import { createContext } from "react";
import type { FieldProblems } from "~/platform/errors";
import type { Path } from "../../editing/edits";

type Editing = {
  labelOf: (path: Path) => string;
  /** By path, joined with dots. */
  problems: FieldProblems;
  change: (path: Path, change: (value: unknown) => unknown) => void;
};

export const EditingContext = createContext<Editing>({
  labelOf: () => "",
  problems: {},
  change: () => undefined,
});
