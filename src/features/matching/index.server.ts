export { closeSearchOf } from "./search/close-search.server";
export { matchingRules } from "./client-data.server";
