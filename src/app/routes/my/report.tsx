import { data } from "react-router";
import { MissingReport, MyDailyReport, MyPeriodReport } from "~/features/reports/ui/my/my-report";
import { orNull } from "../../or-null";
import type { Route } from "./+types/report";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your report");

export async function loader({ context: { api }, request, params: { id } }: Route.LoaderArgs) {
  const isPeriod = /^\d{4}-\d\d-\d\d$/.test(id);
  const { getDaily, getPeriod } = api.reports.my;
  const report = isPeriod
    ? await orSignIn(request, orNull(getPeriod({ startsOn: id })))
    : await orSignIn(request, orNull(getDaily({ id })));
  return data({ report }, report ? 200 : 404);
}

export default function ReportRoute({ loaderData: { report } }: Route.ComponentProps) {
  if (!report) return <MissingReport />;
  return "stage" in report ? (
    <MyPeriodReport key={report.startsOn} report={report} />
  ) : (
    <MyDailyReport report={report} />
  );
}
