import { ArrowLeft, ArrowRight } from "lucide-react";
import { href, Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { Opening, Part } from "~/ui/site/my/pieces";
import { myReportPath } from "../../model";
import type { PeriodRow } from "../../periods/schemas";
import { PeriodList } from "../cards/period-list";
import { MyDailyCard } from "./my-daily-card";

type MyReportsProps = {
  daily: Output<typeof api.reports.my.listDaily>;
  isFirstPage: boolean;
  /** Null for a colleague. */
  periods: PeriodRow[] | null;
};

export function MyReports({ daily, isFirstPage, periods }: MyReportsProps) {
  return (
    <>
      <Opening
        label="Reports"
        title={
          <>
            What got <em>done.</em>
          </>
        }
      />
      <div className="split my-reports">
        {periods && (
          <Part title="Month by month">
            {periods.length === 0 ? (
              <p className="empty">Monthly reports begin once your assistant starts.</p>
            ) : (
              <div className="rows">
                <PeriodList periods={periods} pathOf={myReportPath} />
              </div>
            )}
          </Part>
        )}
        <Part title="Day by day">
          {daily.items.length === 0 && (
            <p className="empty">
              No reports yet. At the end of a working day, your assistant sends one with what was
              finished.
            </p>
          )}
          <div className="report-stack">
            {daily.items.map((report) => (
              <MyDailyCard key={report.id} report={report} />
            ))}
          </div>
          <div className="months">
            {!isFirstPage && (
              <Link className="btn outline small" to={href("/my/reports")}>
                <ArrowLeft /> Latest reports
              </Link>
            )}
            {daily.nextCursor && (
              <Link className="btn outline small" to={`?before=${daily.nextCursor}`}>
                Earlier reports <ArrowRight />
              </Link>
            )}
          </div>
        </Part>
      </div>
    </>
  );
}
