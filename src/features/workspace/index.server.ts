export { workspaceRules } from "./client-data.server";
