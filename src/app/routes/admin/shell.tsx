import {
  Calendar,
  ChartLine,
  ClipboardList,
  Clock,
  Contact,
  GraduationCap,
  LayoutDashboard,
  MessageSquare,
  Receipt,
  Settings,
  Users,
  Wallet,
} from "lucide-react";
import { Outlet } from "react-router";
import { homeOf } from "~/features/accounts/model";
import { RoleGuard } from "~/features/accounts/ui/role-guard";
import { logOut, useMe } from "~/features/accounts/ui/session";
import { NotificationBell } from "~/features/notifications/ui/notification-bell";
import { GlobalSearch } from "~/features/search/ui/global-search";
import { MailNotice } from "~/features/settings/ui/mail-notice";
import { settingsSections } from "~/features/settings/sections";
import { useAgency } from "~/features/settings/use-agency";
import { Badge } from "~/ui/badge";
import { Breadcrumbs } from "~/ui/portal/breadcrumbs";
import { PortalFrame } from "~/ui/portal/portal-frame";
import { RestoreNotice } from "~/workflows/backups/ui/restore-notice";
import { requireRole } from "../../require-role";
import type { Route } from "./+types/shell";

const navigation = [
  [
    { label: "Dashboard", to: homeOf.admin, icon: LayoutDashboard },
    { label: "Calendar", to: "/admin/calendar", icon: Calendar },
    { label: "CRM", to: "/admin/crm", icon: Contact },
    { label: "VAs", to: "/admin/vas", icon: Users },
    { label: "Analytics", to: "/admin/analytics", icon: ChartLine },
    { label: "Training", to: "/admin/training", icon: GraduationCap },
    { label: "Settings", to: "/admin/settings", icon: Settings },
  ],
  [
    { label: "Bookings", to: "/admin-bookings", icon: ClipboardList },
    { label: "Messages", to: "/admin/messages", icon: MessageSquare },
    { label: "Hours", to: "/admin/hours", icon: Clock },
    { label: "Billing", to: "/admin/billing", icon: Receipt },
    { label: "Pay runs", to: "/admin/pay", icon: Wallet },
  ],
];
const pages = navigation.flat();

export const loader = ({ request, context }: Route.LoaderArgs) =>
  requireRole("admin", request, context);

// Once she is in, each procedure checks her role, so moving about needs no extra request.
export const shouldRevalidate = () => false;

function AdminFrame() {
  return (
    <PortalFrame
      sidebar={{
        label: "Admin",
        agencyName: useAgency().name,
        navigation,
        person: useMe(),
        onLogout: () => void logOut(),
      }}
      heading={(pageName) => (
        <Breadcrumbs
          root={{ label: "Admin", to: homeOf.admin }}
          links={[...pages, ...settingsSections]}
          pageName={pageName}
        />
      )}
      tools={
        <>
          <GlobalSearch pages={pages} />
          <NotificationBell />
          <Badge>Admin</Badge>
        </>
      }
    >
      <RestoreNotice />
      <MailNotice />
      <Outlet />
    </PortalFrame>
  );
}

export default function AdminShell() {
  return (
    <RoleGuard role="admin">
      <AdminFrame />
    </RoleGuard>
  );
}
