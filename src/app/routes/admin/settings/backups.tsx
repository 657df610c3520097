import { BackupSettings } from "~/features/backups/ui/settings/backup-settings";

export default function BackupSettingsRoute() {
  return <BackupSettings />;
}
