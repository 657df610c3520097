import type { AccessTable } from "./audience";

export const importsAccess: AccessTable = {
  "imports.previewClients": "full",
  "imports.importClients": "full",
  "imports.previewRecords": "full",
  "imports.importRecords": "full",
  "imports.list": "full",
  "imports.get": "full",
  "imports.undo": "full",
  "imports.refusedRows": "full",
  "imports.exportClients": "operations",
  "movingIn.getProgress": "full",
  "movingIn.listUninvited": "full",
  "movingIn.invite": "full",
  "movingIn.reviewStripe": "full",
  "movingIn.adopt": "full",
  "movingIn.getSummary": "full",
  "movingIn.billByInvoice": "full",
};
