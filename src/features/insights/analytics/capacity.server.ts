import { and, desc, eq, not, sql } from "drizzle-orm";
import { href } from "react-router";
import { users } from "~/features/accounts/tables.server";
import { weeklyHoursOf } from "~/features/agreements/model";
import { assistantPath, servesClients, skills } from "~/features/assistants/model";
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

/** Each assistant's hours for clients, beside those that she could have worked. */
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

  return rows.map(({ createdAt, minutes, firstOn, lastOn, status, ...her }) => {
    // Imported hours can be older than her account. Someone who has left counts to her last hour.
    const joinedOn = dateIn(createdAt, timeZone);
    const startsOn = laterOf(range.startsOn, earlierOf(joinedOn, firstOn ?? joinedOn));
    const endsOn = servesClients({ status }) ? range.endsOn : lastOn;
    const available = Math.round((her.hoursPerWeek * 60 * daysIn({ startsOn, endsOn })) / 7);
    return { ...her, worked: minutes ?? 0, available };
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
  const worked = sumOf(team, (her) => her.worked);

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
    return skills
      .map((skill) => {
        const hours = weeklyOf(asked.filter((one) => one.skills.includes(skill)));
        const demand = Math.round((hours * MONTH_DAYS) / Math.max(MONTH_DAYS, daysIn(range)));
        const supply = sumOf(
          free.filter((her) => her.skills.includes(skill)),
          (her) => her.freeHours,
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
          "Approved hours for clients, of the hours that assistants could have worked by their availability today.",
        unit: "share",
        value: percentOf(
          worked,
          sumOf(team, (her) => her.available),
        ),
        records: listAssistantRows,
      },
      worked: {
        label: "Hours worked",
        definition: "Approved hours for clients, without training.",
        unit: "hours",
        value: hoursOf(worked),
        records: listAssistantRows,
      },
      demand: {
        label: "Weekly hours asked for",
        definition: "By the searches whose day 0 fell in the range, other than cancelled ones.",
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
              ["A week", "hours"],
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
        label: "Whom to hire",
        definition:
          "The weekly hours asked for in an average 30 days of the range, against those that certified assistants have free today. A search or an assistant counts under each of her skills.",
        records: async () => ({
          columns: [
            ["Skill", "text"],
            ["Advice", "text"],
            ["Asked for", "hours"],
            ["Free", "hours"],
          ],
          rows: (await measureSkills()).map(({ skill, demand, supply }) => ({
            to: `${href("/admin/vas")}?${new URLSearchParams({ skill }).toString()}`,
            cells: [
              skill,
              demand > supply ? `Hire for ${demand - supply} h a week` : "Enough",
              demand,
              supply,
            ],
          })),
        }),
      },
      team: {
        label: "By assistant",
        definition:
          "Those who worked in the range, and those who are available or busy now. Time off is not taken out.",
        records: listAssistantRows,
      },
    },
    chart: async () => ({
      title: "Weekly hours asked for and free, by skill",
      kind: "bars",
      unit: "hours",
      series: ["Asked for in 30 days", "Free today"],
      points: (await measureSkills()).map(({ skill, demand, supply }) => ({
        label: skill,
        values: [demand, supply],
      })),
    }),
  };
};
