export { findRecoveryKey } from "./key/recovery-key.server";
export { getNightlyProblem } from "./queries.server";
export { getStorageStatus } from "./storage/queries.server";
