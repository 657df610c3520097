import { formatHours } from "~/features/hours/duration";
import { formatDays } from "~/features/hours/model";
import {
  MailButton,
  MailCard,
  MailDetail,
  MailFigure,
  MailLink,
  MailQuote,
  MailRow,
  MailText,
} from "~/platform/mail/layout.server";
import { countOf, listOf } from "~/platform/text-rules";
import { formatCalendarDate, formatZonedDateTime } from "~/platform/time/format";
import type { DailyReport } from "../daily/schemas";
import { kindLabel } from "../model";
import type { PeriodReport } from "../periods/schemas";
import {
  dayOf,
  describeAllowance,
  describeCorrection,
  describePending,
  headlineOf,
  rowsOf,
  summaryOf,
} from "../wording";

const TASKS_IN_MAIL = 15;

function DailyPart({ report }: { report: DailyReport }) {
  const { work } = report;
  return (
    <MailCard label={`By ${report.assistantName}`}>
      {report.line && <MailQuote>{report.line}</MailQuote>}
      {rowsOf(work).map(({ key, title, mark, time, isAgain }) => (
        <MailRow key={key} mark={mark} aside={time}>
          {title}
          {isAgain && " (done again)"}
          {mark === "asks" && <b> (waiting on you)</b>}
        </MailRow>
      ))}
      {Boolean(work.minutes) && (
        <MailRow aside={formatHours(work.minutes ?? 0)}>Time logged</MailRow>
      )}
      {work.sinceOn < dayOf(report) && (
        <MailDetail>{`Includes work since ${formatCalendarDate(work.sinceOn)}.`}</MailDetail>
      )}
      {work.correctedMinutes < 0 && <MailDetail>{describeCorrection(work)}</MailDetail>}
      <MailDetail>{`Sent ${formatZonedDateTime(report.sentAt, report.timeZone)}`}</MailDetail>
    </MailCard>
  );
}

/** One mail for all that the reader has not seen, the latest first. */
export function dailyMail(reports: [DailyReport, ...DailyReport[]], url: string) {
  const [latest] = reports;
  const isOne = reports.length === 1;
  const names = listOf([...new Set(reports.map(({ assistantName }) => assistantName))]);
  const summary = summaryOf(latest.work.done.length, latest.work.minutes);
  const subject = isOne
    ? `Daily report from ${names}`
    : `${reports.length} daily reports from ${names}`;
  return {
    subject: isOne && summary ? `${subject}: ${summary}` : subject,
    title: isOne ? headlineOf(latest) : "Your daily reports",
    content: (
      <>
        {reports.map((report) => (
          <DailyPart key={report.id} report={report} />
        ))}
        <MailButton href={url}>{isOne ? "Open the report" : "Open the reports"}</MailButton>
      </>
    ),
  };
}

export function periodMail(report: PeriodReport, url: string) {
  const { tasks, plan, kinds, usedMinutes } = report;
  const untold = tasks.length - TASKS_IN_MAIL;
  return {
    subject: `Your report for ${formatDays(report)}: ${summaryOf(tasks.length, usedMinutes)}`,
    title: "Your month in review",
    content: (
      <>
        <MailText>{`Here is what got done for you, ${formatDays(report)}.`}</MailText>
        {report.notes.map(({ assistantId, name, text }) => (
          <MailCard key={assistantId} label={`A note from ${name}`}>
            <MailQuote>{text}</MailQuote>
          </MailCard>
        ))}
        <MailCard label="Hours by kind of work">
          <MailFigure>
            <MailLink href={url}>{formatHours(usedMinutes)}</MailLink>
            {plan ? ` used, ${describeAllowance(plan)}` : " worked"}
          </MailFigure>
          {kinds.map(({ kind, minutes }) => (
            <MailRow key={kind} aside={formatHours(minutes)}>
              {kindLabel(kind)}
            </MailRow>
          ))}
          {report.pendingMinutes > 0 && <MailDetail>{describePending(report)}</MailDetail>}
        </MailCard>
        {tasks.length > 0 && (
          <MailCard label="Finished tasks">
            <MailFigure>
              <MailLink href={url}>{countOf(tasks.length, "task")}</MailLink> finished
            </MailFigure>
            {tasks.slice(0, TASKS_IN_MAIL).map(({ id, title }) => (
              <MailRow key={id} mark="done">
                {title}
              </MailRow>
            ))}
            {untold > 0 && <MailDetail>{`And ${untold} more in the full report.`}</MailDetail>}
          </MailCard>
        )}
        <MailButton href={url}>Open the full report</MailButton>
      </>
    ),
  };
}
