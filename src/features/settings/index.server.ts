export { agencyToday, ensureAgency, getAgency, updateAgency } from "./agency.server";
export { currentMailServer, mailSender } from "./mail-server.server";
