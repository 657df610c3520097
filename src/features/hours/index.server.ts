export { listPeriodEntries, loadBalances } from "./balances/load-balances.server";
export { forgetClientIn } from "./entries/erase-client-time.server";
export { insertImportedTime, removeImportedTime } from "./entries/import-time.server";
