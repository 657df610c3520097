import { Analytics } from "~/features/insights/ui/analytics/analytics";

export default function AnalyticsRoute() {
  return <Analytics />;
}
