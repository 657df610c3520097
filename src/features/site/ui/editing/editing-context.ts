import { createContext } from "react";
import type { FieldProblems } from "~/platform/errors";
import type { Path } from "../../editing/edits";

type Editing = {
  /** By path, joined with dots. */
  problems: FieldProblems;
  change: (path: Path, change: (value: unknown) => unknown) => void;
};

export const EditingContext = createContext<Editing>({ problems: {}, change: () => undefined });
