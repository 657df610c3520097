import { FeedsPanel } from "~/features/booking/ui/availability/feeds-panel";
import { HoursForm } from "~/features/booking/ui/availability/hours-form";
import { SubscriptionPanel } from "~/features/booking/ui/availability/subscription-panel";
import { Columns } from "~/ui/panel";

export default function HoursSettingsRoute() {
  return (
    <Columns
      aside={
        <>
          <FeedsPanel />
          <SubscriptionPanel />
        </>
      }
    >
      <HoursForm />
    </Columns>
  );
}
