import type { AccessTable } from "./audience";

export const backupsAccess: AccessTable = {
  "backups.list": "admin",
  "backups.download": "admin",
  "backups.getPause": "admin",
  "backups.resume": "admin",
};
