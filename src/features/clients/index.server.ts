export * from "./bulk/index.server";
export { captureLead } from "./capture-lead.server";
export { advanceStage, changeStage } from "./change-stage.server";
export { openEnquiry, setReplied } from "./enquiries.server";
export { logActivity } from "./log-activity.server";
export { clientMatches, clientSelection } from "./list/selection.server";
