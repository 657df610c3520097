import type { AccessTable } from "./audience";

export const backupsAccess: AccessTable = {
  "backups.list": "full",
  "backups.download": "full",
  "backups.getPause": "full",
  "backups.resume": "full",
};
