import { mergeHandbooks, mergePlacements } from "~/features/placements/index.server";
import { handbooks, placements, ratings, tasks } from "~/features/placements/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const placementsRules: ClientDataRule[] = [
  followsClient(tasks),
  followsClient(ratings),
  { ...followsClient(handbooks), merge: mergeHandbooks },
  { ...followsClient(placements), merge: mergePlacements },
];
