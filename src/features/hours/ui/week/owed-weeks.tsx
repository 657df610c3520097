import { Link } from "react-router";
import { Notice } from "~/ui/notice";
import { formatDays, isWeekOverdue, myWeekPath, weekOf } from "../../model";
import type { Week } from "./use-week";

/** The other weeks that the assistant still has to submit. */
export function OwedWeeks({ week: { owedWeeks, today } }: { week: Week }) {
  return owedWeeks.map(({ startsOn, status }) => {
    const isLate = isWeekOverdue(startsOn, today);
    const openState = isLate ? "is late. Please submit it." : "is ready to submit.";
    return (
      <Notice key={startsOn} tone={status === "returned" || isLate ? "warning" : "info"}>
        <Link to={myWeekPath(startsOn)}>{formatDays(weekOf(startsOn))}</Link>{" "}
        {status === "returned" ? "was returned with a comment." : openState}
      </Notice>
    );
  });
}
