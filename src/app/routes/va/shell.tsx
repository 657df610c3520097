import {
  ClipboardCheck,
  Clock,
  Contact,
  FilePenLine,
  GraduationCap,
  LayoutDashboard,
  MessageSquare,
  Wallet,
} from "lucide-react";
import { href, Outlet } from "react-router";
import { homeOf } from "~/features/accounts/model";
import { RoleGuard } from "~/features/accounts/ui/session/role-guard";
import { logOut, useMe } from "~/features/accounts/ui/session/session";
import { ClosedTaskTimer } from "~/features/hours/ui/tasks/closed-task-timer";
import { TimerButton } from "~/features/hours/ui/timer/timer-button";
import { NotificationBell } from "~/features/notifications/ui/bell/notification-bell";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { useUnread } from "~/features/workspace/ui/inbox/use-unread";
import { SendQueue } from "~/features/workspace/ui/send-queue/send-queue";
import { useLiveQueries } from "~/platform/live/use-live-queries";
import { PortalFrame } from "~/ui/portal/portal-frame";
import { requireRole } from "../../require-role";
import type { Route } from "./+types/shell";

const navigationWith = (unread?: number) => [
  {
    links: [
      { label: "Dashboard", to: homeOf.va, icon: LayoutDashboard },
      { label: "Messages", to: href("/va/messages"), icon: MessageSquare, unread },
      { label: "Training", to: href("/va/training"), icon: GraduationCap },
      { label: "My Clients", to: href("/va/clients"), icon: Contact },
      { label: "Hours", to: href("/va/hours"), icon: Clock },
      { label: "Reports", to: href("/va/reports"), icon: ClipboardCheck },
      { label: "Pay", to: href("/va/pay"), icon: Wallet },
      { label: "Papers", to: href("/va/papers"), icon: FilePenLine },
    ],
  },
];

export const loader = ({ request, context }: Route.LoaderArgs) =>
  requireRole("va", request, context);

// Every procedure checks the user's role, so moving between pages needs no extra request.
export const shouldRevalidate = () => false;

function VaFrame({ livePosition }: { livePosition: string }) {
  useLiveQueries(livePosition);
  return (
    <PortalFrame
      sidebar={{
        label: "VA Portal",
        agencyName: useAgency().name,
        navigation: navigationWith(useUnread().data?.length),
        person: useMe(),
        onLogout: () => void logOut(),
      }}
      heading={() => <b>VA Portal</b>}
      tools={
        <>
          <TimerButton />
          <NotificationBell />
        </>
      }
    >
      <ClosedTaskTimer />
      <SendQueue side="workspace" personId={useMe().userId}>
        <Outlet />
      </SendQueue>
    </PortalFrame>
  );
}

export default function VaShell({ loaderData }: Route.ComponentProps) {
  return (
    <RoleGuard role="va">
      <VaFrame {...loaderData} />
    </RoleGuard>
  );
}
