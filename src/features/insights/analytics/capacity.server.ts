import { and, desc, eq, not, sql } from "drizzle-orm";
import { href } from "react-router";
import { users } from "~/features/accounts/tables.server";
import { weeklyHoursOf } from "~/features/agreements/model";
import { listSkills } from "~/features/assistants/index.server";
import { assistantPath, servesClients } from "~/features/assistants/model";
import { isServingClients, joinedBefore } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import { clientPath } from "~/features/clients/model";
import { countsIn, isApprovedTime } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import { isCanceledSearch, searchStartsIn } from "~/features/matching/scopes.server";
import { searches } from "~/features/matching/tables.server";
import type { Ctx } from "~/platform/context.server";
import { sumOf } from "~/platform/sum-of";
import { type DateRange, daysIn, earlierOf, laterOf } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import type { Moment } from "../moment.server";
import { listFreeAssistants } from "../morning/capacity.server";
import { hoursOf, percentOf, type Sheet } from "./model";
import { clientNames, type Report } from "./report.server";

const MONTH_DAYS = 30;

const shortfallOf = ({ demand, supply }: Record<"demand" | "supply", number>) =>
  Math.max(0, demand - supply);

/** Each assistant's hours for clients, and the hours that the assistant could have worked. */
async function measureWork(ctx: Ctx, range: DateRange, { endOf, timeZone }: Moment) {
  const { assistantId, minutes, isTraining } = timeEntries;
  const work = ctx.db
    .select({
      assistantId,
      minutes: sql<number | null>`sum(${minutes})::int`.as("worked_minutes"),
      firstOn: sql<string | null>`min(${timeEntries.agencyOn})::text`.as("first_on"),
      lastOn: sql<string>`max(${timeEntries.agencyOn})::text`.as("last_on"),
    })
    .from(timeEntries)
    .where(and(countsIn(range), isApprovedTime, eq(isTraining, false)))
    .groupBy(assistantId)
    .as("work");
  const { id, hoursPerWeek } = assistants;
  const rows = await ctx.db
    .select({
      id,
      name: users.name,
      status: assistants.status,
      hoursPerWeek,
      createdAt: assistants.createdAt,
      minutes: work.minutes,
      firstOn: work.firstOn,
      lastOn: work.lastOn,
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(work, eq(work.assistantId, id))
    .where(
      sql`${work.assistantId} is not null or (${isServingClients} and ${joinedBefore(endOf(range.endsOn))})`,
    )
    .orderBy(users.name);

  return rows.map(({ createdAt, minutes, firstOn, lastOn, status, ...assistant }) => {
    // Imported hours can predate the account. An assistant who has left counts until their last
    // entry.
    const joinedOn = dateIn(createdAt, timeZone);
    const startsOn = laterOf(range.startsOn, earlierOf(joinedOn, firstOn ?? joinedOn));
    const endsOn = servesClients({ status }) ? range.endsOn : lastOn;
    const available = Math.round((assistant.hoursPerWeek * 60 * daysIn({ startsOn, endsOn })) / 7);
    return { ...assistant, worked: minutes ?? 0, available };
  });
}

export const capacityReport: Report = async (ctx, range, moment) => {
  const team = await measureWork(ctx, range, moment);
  const asked = await ctx.db
    .select({
      clientId: searches.clientId,
      startsOn: searches.startsOn,
      skills: searches.skills,
      hoursPerMonth: searches.hoursPerMonth,
    })
    .from(searches)
    .where(and(searchStartsIn(range), not(isCanceledSearch)))
    .orderBy(desc(searches.startsOn));
  const weeklyOf = (some: typeof asked) => sumOf(some, (one) => weeklyHoursOf(one.hoursPerMonth));
  const worked = sumOf(team, (assistant) => assistant.worked);

  const listAssistantRows = (): Sheet => ({
    columns: [
      ["Assistant", "text"],
      ["Worked", "hours"],
      ["Available", "hours"],
      ["Utilization", "share"],
    ],
    rows: team.map(({ id, name, worked, available }) => ({
      to: assistantPath(id),
      cells: [name, hoursOf(worked), hoursOf(available), percentOf(worked, available)],
    })),
  });

  async function measureSkills() {
    const free = await listFreeAssistants(ctx);
    return (await listSkills(ctx))
      .map(({ name: skill }) => {
        const hours = weeklyOf(asked.filter((one) => one.skills.includes(skill)));
        const demand = Math.round((hours * MONTH_DAYS) / Math.max(MONTH_DAYS, daysIn(range)));
        const supply = sumOf(
          free.filter((assistant) => assistant.skills.includes(skill)),
          (assistant) => assistant.freeHours,
        );
        return { skill, demand, supply };
      })
      .sort((a, b) => shortfallOf(b) - shortfallOf(a) || b.demand - a.demand);
  }

  return {
    figures: {
      utilization: {
        label: "Utilization",
        definition:
          "Approved client hours as a share of the hours that assistants could have worked, based on their current availability.",
        unit: "share",
        value: percentOf(
          worked,
          sumOf(team, (assistant) => assistant.available),
        ),
        records: listAssistantRows,
      },
      worked: {
        label: "Hours worked",
        definition: "Approved client hours, excluding training.",
        unit: "hours",
        value: hoursOf(worked),
        records: listAssistantRows,
      },
      demand: {
        label: "Weekly hours requested",
        definition:
          "The weekly hours requested in searches whose day 0 is in this date range, excluding canceled searches.",
        unit: "hours",
        value: weeklyOf(asked),
        async records() {
          const nameOf = await clientNames(
            ctx,
            asked.map(({ clientId }) => clientId),
          );
          return {
            columns: [
              ["Client", "text"],
              ["Day 0", "date"],
              ["Skills", "text"],
              ["Hours a week", "hours"],
            ],
            rows: asked.map((one) => ({
              to: clientPath(one.clientId),
              cells: [nameOf(one.clientId), one.startsOn, one.skills.join(", "), weeklyOf([one])],
            })),
          };
        },
      },
    },
    tables: {
      skills: {
        label: "Hiring needs",
        definition:
          "Weekly hours requested in an average 30 days of this date range, compared with the hours that certified assistants have free today. A search or an assistant with several skills counts under each one.",
        records: async () => ({
          columns: [
            ["Skill", "text"],
            ["Advice", "text"],
            ["Requested", "hours"],
            ["Free", "hours"],
          ],
          rows: (await measureSkills()).map(({ skill, demand, supply }) => ({
            to: `${href("/admin/vas")}?${new URLSearchParams({ skill }).toString()}`,
            cells: [
              skill,
              demand > supply ? `Hire for ${demand - supply} h a week` : "No hire needed",
              demand,
              supply,
            ],
          })),
        }),
      },
      team: {
        label: "By assistant",
        definition:
          "Assistants who worked in this date range, or who are available or busy now. Time off is not subtracted.",
        records: listAssistantRows,
      },
    },
    chart: async () => ({
      title: "Weekly hours requested and free, by skill",
      kind: "bars",
      unit: "hours",
      series: ["Requested in 30 days", "Free today"],
      points: (await measureSkills()).map(({ skill, demand, supply }) => ({
        label: skill,
        values: [demand, supply],
      })),
    }),
  };
};
