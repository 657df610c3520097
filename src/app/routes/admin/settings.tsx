import { Outlet, useLocation } from "react-router";
import { Page } from "~/ui/page";
import { Tabs } from "~/ui/tabs";

const sections = [
  { label: "Agency", to: "/admin/settings" },
  { label: "Site", to: "/admin/settings/site" },
  { label: "Availability", to: "/admin/settings/hours" },
  { label: "Packages", to: "/admin/settings/packages" },
  { label: "Team", to: "/admin/settings/team" },
  { label: "Mail", to: "/admin/settings/mail" },
  { label: "Payments", to: "/admin/settings/payments" },
  { label: "API keys", to: "/admin/settings/api-keys" },
  { label: "Audit log", to: "/admin/settings/audit" },
  { label: "Backups", to: "/admin/settings/backups" },
  { label: "Moving in", to: "/admin/settings/moving-in" },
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
