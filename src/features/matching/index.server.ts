export { mergeSearches } from "./merge-clients.server";
export { closeSearchOf } from "./search/close-search.server";
