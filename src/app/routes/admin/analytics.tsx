import { SourceReport } from "~/features/insights/ui/source-report";
import { Page } from "~/ui/page";

export default function AnalyticsRoute() {
  return (
    <Page title="Analytics" subtitle="Where your bookings come from, and what becomes of them.">
      <SourceReport />
    </Page>
  );
}
