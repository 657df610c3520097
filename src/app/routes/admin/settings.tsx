import { Outlet, useLocation } from "react-router";
import { Page } from "~/ui/page";
import { Tabs } from "~/ui/tabs";

const sections = [
  { label: "Agency", to: "/admin/settings" },
  { label: "Hours", to: "/admin/settings/hours" },
  { label: "Mail", to: "/admin/settings/mail" },
  { label: "Site", to: "/admin/settings/site" },
];

export default function SettingsRoute() {
  const path = useLocation().pathname.replace(/\/$/, "");
  const tabs = sections.map((section) => ({ ...section, isCurrent: section.to === path }));
  return (
    <Page title="Settings">
      <Tabs label="Settings sections" tabs={tabs} />
      <Outlet />
    </Page>
  );
}
