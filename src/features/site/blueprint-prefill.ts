import { readStored, store } from "./tab-storage";

const STORAGE_KEY = "alongside.blueprint";
export const BLUEPRINT_SUMMARY_MAX_LENGTH = 2000;

/** What a founder's delegation blueprint already answers on the booking form. */
export type BlueprintPrefill = {
  hoursNeeded?: string;
  primaryChallenges?: string[];
  /** Her plan, as plain text. */
  blueprint?: string;
  /** The ids of its tasks, in the plan's order. */
  blueprintTasks?: string[];
};

const isText = (value: unknown) => typeof value === "string";

export function saveBlueprintPrefill(prefill: BlueprintPrefill): void {
  store(STORAGE_KEY, prefill);
}

export function readBlueprintPrefill(): BlueprintPrefill | null {
  const { hoursNeeded, primaryChallenges, blueprint, blueprintTasks } =
    readStored(STORAGE_KEY) ?? {};
  if (!isText(blueprint)) return null;
  return {
    hoursNeeded: isText(hoursNeeded) ? hoursNeeded : undefined,
    primaryChallenges: Array.isArray(primaryChallenges) ? primaryChallenges.filter(isText) : [],
    blueprint: blueprint.slice(0, BLUEPRINT_SUMMARY_MAX_LENGTH),
    blueprintTasks: Array.isArray(blueprintTasks) ? blueprintTasks.filter(isText) : [],
  };
}
