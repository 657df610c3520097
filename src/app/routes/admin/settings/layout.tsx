import { Outlet, useLocation } from "react-router";
import { settingsSections } from "~/features/settings/ui/sections/sections";
import { SectionTabs } from "~/features/settings/ui/sections/section-tabs";
import { Page } from "~/ui/page";
import { currentLink } from "~/ui/portal/navigation";

export default function SettingsRoute() {
  const section = currentLink(settingsSections, useLocation().pathname);
  return (
    <Page
      title="Settings"
      name={section && `${section.label} · Settings`}
      subtitle={section?.about}
    >
      <SectionTabs currentPath={section?.to} />
      <Outlet />
    </Page>
  );
}
