import { mergeSearches } from "~/features/matching/index.server";
import { searches } from "~/features/matching/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

// Candidates hang from their search and onboarding steps from their placement, and go where those go.
export const matchingRules: ClientDataRule[] = [
  { ...followsClient(searches), merge: mergeSearches },
];
