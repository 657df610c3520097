export { toolAccessRules } from "./client-data.server";
export { listOpenAccess } from "./list-open-access.server";
