import { and, count, desc, eq, min } from "drizzle-orm";
import { href } from "react-router";
import { users } from "~/features/accounts/tables.server";
import { applicantPath } from "~/features/assistants/model";
import {
  isApprovedTimeOff,
  isNewApplication,
  isRequestedTimeOff,
  timeOffLastsUntil,
} from "~/features/assistants/scopes.server";
import { applications, assistants, timeOff } from "~/features/assistants/tables.server";
import { formatAbsence } from "~/features/assistants/time-off/dates";
import { TIME_OFF_PATH } from "~/features/assistants/time-off/model";
import { formatDays } from "~/features/hours/model";
import { isSubmittedWeek } from "~/features/hours/scopes.server";
import { timeWeeks } from "~/features/hours/tables.server";
import { payRunPath } from "~/features/pay/model";
import { payRuns, paySettings } from "~/features/pay/tables.server";
import { listAffected } from "~/features/placements/index.server";
import { onlyRow } from "~/platform/db/rows.server";
import { countOf } from "~/platform/text-rules";
import { daysBetween } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { accessToRevoke } from "./access-to-revoke.server";
import { about, type Source, type Sources, waitingSince } from "./rows.server";

/** One row for them all, since they are approved together. */
const timesheets: Source = async (ctx, moment) => {
  const { weeks, since } = onlyRow(
    await ctx.db
      .select({ weeks: count(), since: min(timeWeeks.submittedAt) })
      .from(timeWeeks)
      .where(isSubmittedWeek),
  );
  if (!since) return [];
  return [
    {
      key: "timesheets",
      title: `Approve ${countOf(weeks, "timesheet")}`,
      detail: "Hours are billed and paid once you approve them",
      ...waitingSince(since, moment),
      action: { label: "Review hours", to: href("/admin/hours") },
    },
  ];
};

/** A pay run that is drafted, or one that was announced as due and has not been started. */
const unpaidRun: Source = async (ctx, moment) => {
  const [latest] = await ctx.db.select().from(payRuns).orderBy(desc(payRuns.startsOn)).limit(1);
  const title = "Pay your assistants";
  if (latest && !latest.paidAt) {
    return [
      {
        key: `pay-run:${latest.id}`,
        title,
        detail: formatDays(latest),
        ...waitingSince(latest.createdAt, moment),
        action: { label: "Open pay run", to: payRunPath(latest.id) },
      },
    ];
  }
  const [settings] = await ctx.db.select().from(paySettings);
  const endsOn = settings?.announcedUntil;
  if (!endsOn || endsOn <= (latest?.endsOn ?? "")) return [];
  return [
    {
      key: `pay-due:${endsOn}`,
      title,
      detail: `For time up to ${formatCalendarDate(endsOn)}`,
      ...waitingSince(moment.endOf(endsOn), moment),
      action: { label: "Start pay run", to: href("/admin/pay") },
    },
  ];
};

const timeOffRequests: Source = async (ctx, moment) => {
  const rows = await ctx.db
    .select({ absence: timeOff, name: users.name })
    .from(timeOff)
    .innerJoin(assistants, eq(assistants.id, timeOff.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(isRequestedTimeOff, timeOffLastsUntil(moment.today)));
  return rows.map(({ absence, name }) => ({
    key: `time-off:${absence.id}`,
    title: `Review ${name}’s time off request`,
    detail: formatAbsence(absence),
    person: name,
    ...waitingSince(absence.requestedAt, moment),
    action: { label: "Decide", to: TIME_OFF_PATH },
  }));
};

const uncoveredClients: Source = async (ctx, { today, startOf }) => {
  const affected = await listAffected(ctx, isApprovedTimeOff);
  return affected
    .filter(({ isArranged }) => !isArranged)
    .map((absence) => ({
      key: `cover:${absence.timeOffId}:${absence.placementId}`,
      ...about(
        { ...absence, id: absence.clientId },
        (name) => `Arrange a stand-in for ${name}`,
        `${absence.assistantName} is away ${formatAbsence(absence)}`,
      ),
      dueAt: startOf(absence.startsOn),
      status:
        absence.startsOn > today
          ? `Away in ${countOf(daysBetween(today, absence.startsOn), "day")}`
          : "Away now",
      isLate: absence.startsOn <= today,
      action: { label: "Find a stand-in", to: TIME_OFF_PATH },
    }));
};

const newApplicants: Source = async (ctx, moment) => {
  const { id, name, skills } = applications;
  const rows = await ctx.db
    .select({ id, name, skills, receivedAt: applications.receivedAt })
    .from(applications)
    .where(isNewApplication);
  return rows.map(({ id, name, skills, receivedAt }) => ({
    key: `applicant:${id}`,
    title: `Read ${name}’s application`,
    detail: skills.join(", "),
    person: name,
    ...waitingSince(receivedAt, moment),
    action: { label: "Review", to: applicantPath(id) },
  }));
};

export const teamSources: Sources = [
  ["hours", timesheets],
  ["pay", unpaidRun],
  ["assistants", timeOffRequests],
  ["clients", uncoveredClients],
  ["assistants", newApplicants],
  ["clients", accessToRevoke],
];
