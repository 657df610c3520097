import type { AccessTable } from "./audience";

export const importsAccess: AccessTable = {
  "imports.previewClients": "operations",
  "imports.importClients": "operations",
  "imports.previewRecords": "full",
  "imports.importRecords": "full",
  "imports.list": "operations",
  "imports.get": "operations",
  "imports.undo": "operations",
  "imports.refusedRows": "operations",
  "imports.exportClients": "operations",
  "movingIn.getProgress": "full",
  "movingIn.listUninvited": "full",
  "movingIn.invite": "full",
  "movingIn.reviewStripe": "full",
  "movingIn.adopt": "full",
  "movingIn.getSummary": "full",
  "movingIn.billByInvoice": "full",
};
