export { getNightlyProblem } from "./queries.server";
export { getStorageStatus } from "./storage/queries.server";
