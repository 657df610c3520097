export { mergeHandbooks, mergePlacements } from "./merge-clients.server";
