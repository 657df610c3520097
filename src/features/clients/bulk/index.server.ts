export { removeActivity } from "./remove-activity.server";
export { createClients } from "./create-clients.server";
export { findClients } from "./find-clients.server";
export { refreshClientStatistics } from "./statements.server";
export { revertClients } from "./revert-clients.server";
export { updateClients } from "./update-clients.server";
