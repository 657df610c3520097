import type { AccessTable } from ".";

export const importsAccess: AccessTable = {
  "imports.previewClients": "admin",
  "imports.importClients": "admin",
  "imports.list": "admin",
  "imports.get": "admin",
  "imports.undo": "admin",
  "imports.refusedRows": "admin",
  "imports.exportClients": "admin",
};
