import type { AccessTable } from ".";

export const backupsAccess: AccessTable = {
  "backups.list": "admin",
  "backups.download": "admin",
  "backups.getPause": "admin",
  "backups.resume": "admin",
};
