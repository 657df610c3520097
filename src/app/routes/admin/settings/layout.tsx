import { Outlet, useLocation } from "react-router";
import { useMe } from "~/features/accounts/ui/session/session";
import { settingsSections } from "~/features/settings/ui/sections/sections";
import { SectionTabs } from "~/features/settings/ui/sections/section-tabs";
import { may } from "~/platform/permissions";
import { Page } from "~/ui/page";
import { currentLink } from "~/ui/portal/navigation";

export default function SettingsRoute() {
  const me = useMe();
  const section = currentLink(settingsSections, useLocation().pathname);
  return (
    <Page
      title="Settings"
      name={section && `${section.label} · Settings`}
      subtitle={section?.about}
    >
      {may(me, "administration") && <SectionTabs currentPath={section?.to} />}
      <Outlet />
    </Page>
  );
}
