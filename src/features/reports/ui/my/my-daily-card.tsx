import { api } from "~/platform/api/client";
import type { DailyReport } from "../../daily/schemas";
import { DailyCard } from "../cards/daily-card";
import { useSeen } from "./use-seen";

/** Give it the report's id as its key. */
export function MyDailyCard({ report, as }: { report: DailyReport; as?: "h2" }) {
  const { id, isUnread } = report;
  const seen = useSeen<HTMLElement>(isUnread, () => api.reports.my.markDailySeen({ id }));
  return <DailyCard {...{ report, as }} {...seen} reader="client" />;
}
