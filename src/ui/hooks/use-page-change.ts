import { useState } from "react";
import { useRevalidator } from "react-router";
import { errorCode, errorMessage } from "~/platform/api/client";

/** Runs one change, then loads the page again. It is for a change that has no form. */
export function usePageChange() {
  const { revalidate } = useRevalidator();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  /** Gives back the refusal's code, or null when it worked. */
  async function run(change: () => Promise<unknown>): Promise<string | null> {
    setBusy(true);
    setProblem(undefined);
    try {
      await change();
      await revalidate();
      return null;
    } catch (error) {
      setProblem(errorMessage(error));
      if (errorCode(error) === "CONFLICT") await revalidate();
      return errorCode(error) ?? "UNREACHABLE";
    } finally {
      setBusy(false);
    }
  }
  return { run, isBusy, problem };
}
