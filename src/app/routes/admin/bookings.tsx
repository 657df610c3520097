import { AssessmentList } from "~/features/booking/ui/portal/assessment-list";
import { viewerZoneName } from "~/ui/local-time";
import { Page } from "~/ui/page";

export default function BookingsRoute() {
  return (
    <Page
      title="Bookings"
      subtitle={`Every assessment form, newest first. Times are in ${viewerZoneName()}.`}
    >
      <AssessmentList />
    </Page>
  );
}
