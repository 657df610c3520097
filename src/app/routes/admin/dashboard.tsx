import { ScheduleCallButton } from "~/features/booking/ui/portal/schedule-call-button";
import { AddClientButton } from "~/features/clients/ui/record/add-client-button";
import { Dashboard } from "~/features/insights/ui/dashboard/dashboard";

export default function DashboardRoute() {
  return (
    <Dashboard
      actions={
        <>
          <ScheduleCallButton />
          <AddClientButton />
        </>
      }
    />
  );
}
