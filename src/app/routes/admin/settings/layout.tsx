import { Outlet, useLocation } from "react-router";
import { settingsSections } from "~/features/settings/ui/sections/sections";
import { SectionTabs } from "~/features/settings/ui/sections/section-tabs";
import { Page } from "~/ui/page";

export default function SettingsRoute() {
  const path = `${useLocation().pathname}/`;
  const section = settingsSections.findLast(({ to }) => path.startsWith(`${to}/`));
  return (
    <Page title="Settings" subtitle={section?.about}>
      <SectionTabs currentPath={section?.to} />
      <Outlet />
    </Page>
  );
}
