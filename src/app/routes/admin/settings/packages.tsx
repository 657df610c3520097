import { PackageSettings } from "~/features/agreements/ui/settings/package-settings";

export default function PackageSettingsRoute() {
  return <PackageSettings />;
}
