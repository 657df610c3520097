import { ArrowLeft } from "lucide-react";
import { href, Link } from "react-router";
import { formatDays } from "~/features/hours/model";
import { api } from "~/platform/api/client";
import { longDay } from "~/ui/site/my/dates";
import { Opening } from "~/ui/site/my/pieces";
import type { DailyReport } from "../../daily/schemas";
import { sendsOn } from "../../model";
import type { PeriodReport } from "../../periods/schemas";
import { dayOf } from "../../wording";
import { PeriodView } from "../cards/period-view";
import { MyDailyCard } from "./my-daily-card";
import { useSeen } from "./use-seen";

const back = (
  <div className="months">
    <Link className="btn outline small" to={href("/my/reports")}>
      <ArrowLeft /> All reports
    </Link>
  </div>
);

export function MyDailyReport({ report }: { report: DailyReport }) {
  return (
    <>
      <Opening label="Daily report" title={longDay(dayOf(report))} />
      <div className="my-report is-daily">
        <MyDailyCard key={report.id} report={report} as="h2" />
      </div>
      {back}
    </>
  );
}

export function MyPeriodReport({ report }: { report: PeriodReport }) {
  const { startsOn, stage, plan } = report;
  const { ref } = useSeen<HTMLDivElement>(report.isUnread, () =>
    api.reports.my.markPeriodSeen({ startsOn }),
  );
  const isComplete = stage === "complete";
  const remarks = [
    `${formatDays(report)}.`,
    !plan && "No plan covers these days, so the report goes by calendar month.",
    !isComplete && `It will be complete on ${longDay(sendsOn(report))}.`,
  ];
  return (
    <div ref={ref}>
      <Opening
        label="Monthly report"
        title={
          <>
            Your month, <em>{isComplete ? "in review." : "so far."}</em>
          </>
        }
        lead={remarks.filter(Boolean).join(" ")}
      />
      <div className="my-report">
        <PeriodView
          report={report}
          reader="client"
          balancePath={`${href("/my/hours")}?from=${startsOn}`}
        />
      </div>
      {back}
    </div>
  );
}

export function MissingReport() {
  return (
    <Opening label="Reports" title="Report not found" lead="There is no report at this address.">
      {back}
    </Opening>
  );
}
