export { captureLead } from "./capture-lead.server";
export { advanceStage, changeStage } from "./change-stage.server";
export { openEnquiry, setReplied } from "./enquiries.server";
export { logActivity } from "./log-activity.server";
export { clientMatches } from "./queries.server";
