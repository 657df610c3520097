export { claimFirstHost, ensureHost } from "./availability/hosts.server";
export { startProcess } from "./outcomes/start-process.server";
export { bookingRules } from "./client-data.server";
export {
  describeHosting,
  describeSuccessor,
  handOverHosting,
  listFormerHostsWithWork,
} from "./calls/hand-over.server";
