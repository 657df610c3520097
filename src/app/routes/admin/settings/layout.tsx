import { Outlet, useLocation } from "react-router";
import { settingsSections } from "~/features/settings/sections";
import { SectionTabs } from "~/features/settings/ui/section-tabs";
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
