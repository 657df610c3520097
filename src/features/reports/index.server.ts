export { reportsRules } from "./client-data.server";
