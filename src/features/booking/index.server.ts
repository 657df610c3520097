export { claimFirstHost, ensureHost } from "./availability/hosts.server";
export { startProcess } from "./outcomes/start-process.server";
