export { assistantProcedure, requireMyAssistant } from "./my-assistant.server";
export { endTraining } from "./roster/change-assistant.server";
export { getAssistant, listAssistants, lockAssistant } from "./roster/queries.server";
export { agencyToday } from "./today.server";
