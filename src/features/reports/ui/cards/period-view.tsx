import { ChevronRight, CircleCheck } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Link } from "react-router";
import { formatHours } from "~/features/hours/duration";
import type { Party } from "~/features/workspace/model";
import { LinkedText } from "~/features/workspace/ui/conversation/linked-text";
import { shortDay } from "~/ui/site/my/dates";
import { GENERAL_SUPPORT, kindLabel } from "../../model";
import type { PeriodReport } from "../../periods/schemas";
import { describeAllowance, describePending } from "../../wording";
import { TaskName } from "./daily-card";

type Entries = PeriodReport["kinds"][number]["entries"];

function EntryList({ entries, reader }: { entries: Entries; reader: Party }) {
  return (
    <ul className="report-rows">
      {entries.map((entry) => {
        const [what = GENERAL_SUPPORT, ...more] = [entry.taskTitle, entry.note].filter(Boolean);
        const marks = [entry.isAdjustment && "Correction", entry.isPending && "Awaiting approval"];
        return (
          <li key={entry.id}>
            <time dateTime={entry.date}>{shortDay(entry.date)}</time>
            <div>
              <TaskName taskId={entry.taskId} reader={reader}>
                {what}
              </TaskName>
              <small>{[...more, entry.assistantName, ...marks].filter(Boolean).join(" · ")}</small>
            </div>
            <small>{formatHours(entry.minutes)}</small>
          </li>
        );
      })}
    </ul>
  );
}

function Hours({ report, reader }: { report: PeriodReport; reader: Party }) {
  const { kinds, usedMinutes, pendingMinutes } = report;
  if (kinds.length === 0) return <p className="report-none">No time is logged for these days.</p>;
  const most = Math.max(1, ...kinds.map(({ minutes }) => minutes));
  const pending = kinds
    .flatMap(({ entries }) => entries.filter(({ isPending }) => isPending))
    .sort((a, b) => b.date.localeCompare(a.date));
  return (
    <>
      {kinds.map(({ kind, minutes, entries }) => (
        <details key={kind} className="report-kind">
          <summary>
            <ChevronRight />
            <span>{kindLabel(kind)}</span>
            <b>{formatHours(minutes)}</b>
            <svg className={kind ? "report-bar" : "report-bar is-unsorted"} aria-hidden="true">
              <rect
                width={`${(Math.max(0, minutes / most) * 100).toFixed(1)}%`}
                height="100%"
                rx="3"
              />
            </svg>
          </summary>
          <EntryList {...{ entries, reader }} />
        </details>
      ))}
      <p className="report-total">
        <span>Total</span> <b>{formatHours(usedMinutes)}</b>
      </p>
      {pendingMinutes > 0 && (
        <details className="report-kind is-quiet">
          <summary>
            <ChevronRight />
            <span>{describePending(report)}</span>
          </summary>
          <EntryList entries={pending} reader={reader} />
        </details>
      )}
    </>
  );
}

function Figure({ to, figure, children }: { to: string; figure: ReactNode; children: ReactNode }) {
  const body = (
    <>
      <b>{figure}</b> <span>{children}</span>
    </>
  );
  return to.startsWith("#") ? <a href={to}>{body}</a> : <Link to={to}>{body}</Link>;
}

type PeriodViewProps = {
  report: PeriodReport;
  reader: Party;
  /** The page with the plan's balance, if the reader has one. */
  balancePath?: string;
  /** The level of its headings on this page. */
  as?: "h2" | "h3";
};

/** A period's report, the same on every side. Each figure leads to the records that it counts. */
export function PeriodView({ report, reader, balancePath, as: Heading = "h2" }: PeriodViewProps) {
  const { tasks, plan, notes } = report;
  const [tasksId, hoursId] = [useId(), useId()];
  const unused = report.stage === "running" ? "left" : "unused";
  return (
    <div className="report-period">
      <div className="report-figures">
        <Figure to={`#${tasksId}`} figure={tasks.length}>
          {tasks.length === 1 ? "task finished" : "tasks finished"}
        </Figure>
        <Figure to={`#${hoursId}`} figure={formatHours(report.usedMinutes)}>
          {plan ? `used, ${describeAllowance(plan)}` : "worked"}
        </Figure>
        {plan && (
          <Figure
            to={balancePath ?? `#${hoursId}`}
            figure={formatHours(plan.overMinutes || plan.leftMinutes)}
          >
            {plan.overMinutes > 0 ? "over the plan" : unused}
          </Figure>
        )}
      </div>
      {notes.map(({ assistantId, name, text }) => (
        <figure key={assistantId} className="report-note">
          <figcaption>A note from {name}</figcaption>
          <blockquote>
            <LinkedText text={text} />
          </blockquote>
        </figure>
      ))}
      <div className="report-columns">
        <section aria-labelledby={hoursId}>
          <Heading id={hoursId}>Hours by kind of work</Heading>
          <Hours {...{ report, reader }} />
        </section>
        <section aria-labelledby={tasksId}>
          <Heading id={tasksId}>Finished tasks</Heading>
          {tasks.length === 0 ? (
            <p className="report-none">No finished tasks for these days.</p>
          ) : (
            <ul className="report-rows">
              {tasks.map(({ id, title, doneOn }) => (
                <li key={id} className="is-done">
                  <CircleCheck />
                  <TaskName taskId={id} reader={reader}>
                    {title}
                  </TaskName>
                  <small>{shortDay(doneOn)}</small>
                </li>
              ))}
            </ul>
          )}
        </section>
      </div>
    </div>
  );
}
