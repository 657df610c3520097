import { CircleCheck, CircleDashed, CircleHelp } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { Link } from "react-router";
import { formatHours } from "~/features/hours/duration";
import { type Party, statusLabel, threadPath } from "~/features/workspace/model";
import { LinkedText } from "~/features/workspace/ui/conversation/linked-text";
import { formatTime, zoneName } from "~/platform/time/format";
import { longDay } from "~/ui/site/my/dates";
import type { DailyReport, DayOfWork } from "../../daily/schemas";
import { dayOf, describeCorrection, headlineOf, rowsOf } from "../../wording";

type TaskNameProps = { taskId: string | null; reader: Party; children: ReactNode };

export function TaskName({ taskId, reader, children }: TaskNameProps) {
  if (!taskId) return <span>{children}</span>;
  return (
    <Link to={threadPath({ taskId, clientId: null, threadId: taskId }, reader)}>{children}</Link>
  );
}

const icons = {
  done: <CircleCheck role="img" aria-label="Done" />,
  open: <CircleDashed role="img" aria-label="Worked on" />,
  asks: <CircleHelp />,
};

type WorkListProps = { work: DayOfWork; day: string; reader: Party };

/** The body of a daily report. An assistant checks a draft in the same form that the client then gets. */
export function WorkList({ work, day, reader }: WorkListProps) {
  return (
    <>
      <ul className="report-rows">
        {rowsOf(work).map(({ key, taskId, title, mark, time, isAgain }) => (
          <li key={key} className={`is-${mark}`}>
            {icons[mark]}
            <div>
              <TaskName {...{ taskId, reader }}>{title}</TaskName>
              {isAgain && <small>Done again</small>}
              {mark === "asks" && <small>{statusLabel("waiting", reader)}</small>}
            </div>
            <small>{time}</small>
          </li>
        ))}
        {Boolean(work.minutes) && (
          <li className="is-total">
            <span>Time logged</span>
            <b>{formatHours(work.minutes ?? 0)}</b>
          </li>
        )}
      </ul>
      {work.sinceOn < day && (
        <small className="report-aside">Includes work since {longDay(work.sinceOn)}.</small>
      )}
      {work.correctedMinutes < 0 && (
        <small className="report-aside">{describeCorrection(work)}</small>
      )}
    </>
  );
}

type DailyCardProps = {
  report: DailyReport;
  reader: Party;
  isNew?: boolean;
  /** The level of its heading on this page. */
  as?: "h2" | "h3";
  action?: ReactNode;
  ref?: Ref<HTMLElement>;
};

export function DailyCard({
  report,
  reader,
  isNew,
  as: Heading = "h3",
  action,
  ref,
}: DailyCardProps) {
  const { sentAt, timeZone } = report;
  return (
    <article className="report-card" ref={ref}>
      <div className="report-head">
        <Heading>{headlineOf(report)}</Heading>
        {isNew && <span className="report-new">New</span>}
        <small>by {report.assistantName}</small>
      </div>
      {report.line && (
        <p className="report-line">
          <LinkedText text={report.line} />
        </p>
      )}
      <WorkList work={report.work} day={dayOf(report)} reader={reader} />
      <div className="report-foot">
        <small>
          {longDay(dayOf(report))}, {formatTime(sentAt, timeZone)} {zoneName(timeZone, sentAt)}
          {report.editedAt && " · Edited"}
        </small>
        {action}
      </div>
    </article>
  );
}
