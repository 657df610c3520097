export { claimFirstHost, ensureHost } from "./availability/hosts.server";
export { startProcess } from "./outcomes/start-process.server";
export { bookingRules } from "./client-data.server";
export { describeHosting } from "./availability/describe-hosting.server";
