import type { AccessTable } from "./audience";

export const backupsAccess: AccessTable = {
  "backups.list": "full",
  "backups.download": "full",
  "backups.makeKey": "full",
  "backups.confirmKey": "full",
  "backups.connectStorage": "full",
  "backups.disconnectStorage": "full",
  "backups.getPause": "admin",
  "backups.resume": "full",
};
