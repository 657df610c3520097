import type { AccessTable } from "./audience";

export const importsAccess: AccessTable = {
  "imports.previewClients": "admin",
  "imports.importClients": "admin",
  "imports.previewRecords": "admin",
  "imports.importRecords": "admin",
  "imports.list": "admin",
  "imports.get": "admin",
  "imports.undo": "admin",
  "imports.refusedRows": "admin",
  "imports.exportClients": "admin",
  "movingIn.getProgress": "admin",
  "movingIn.listUninvited": "admin",
  "movingIn.invite": "admin",
  "movingIn.reviewStripe": "admin",
  "movingIn.adopt": "admin",
  "movingIn.getSummary": "admin",
  "movingIn.billByInvoice": "admin",
};
