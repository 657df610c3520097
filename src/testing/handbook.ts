import { procedureFormValues } from "~/features/workspace/handbook/form-values";
import { type Step, stepOf } from "~/features/workspace/handbook/model";

/** What the editor sends for a new procedure. */
export const procedureOf = (title: string, ...steps: (string | Step)[]) =>
  procedureFormValues({
    ...{ title, intro: "" },
    steps: steps.map((step) => (typeof step === "string" ? stepOf(step) : step)),
  });
