export { exportClients } from "./clients/export-clients.server";
export { type ClientPlan, planClients } from "./clients/plan-clients.server";
export { surroundingsOf } from "./clients/preview-clients.server";
export { importClients } from "./clients/write-clients.server";
export { getImport } from "./runs/history.server";
export { runImports } from "./runs/run-imports.server";
export { emptyBooks, openBooks } from "./records/books.server";
export { importRecords, planRecords, recordFieldsOf } from "./records/import-records.server";
export type { RecordPlan } from "./records/plan-file.server";
