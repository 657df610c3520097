import { BackupSettings } from "~/workflows/backups/ui/backup-settings";

export default function BackupSettingsRoute() {
  return <BackupSettings />;
}
