export { listPeriodEntries, loadBalances } from "./balances/load-balances.server";
export { insertImportedTime, removeImportedTime } from "./entries/import-time.server";
export { hoursRules } from "./client-data.server";
