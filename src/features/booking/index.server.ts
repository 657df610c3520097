export { claimFirstHost, ensureHost } from "./availability/hosts.server";
