import { and, desc, not } from "drizzle-orm";
import { href } from "react-router";
import { weeklyHoursOf } from "~/features/agreements/model";
import { listSkills } from "~/features/assistants/index.server";
import { assistantPath } from "~/features/assistants/model";
import { clientPath } from "~/features/clients/model";
import { isCanceledSearch, searchStartsIn } from "~/features/matching/scopes.server";
import { searches } from "~/features/matching/tables.server";
import { sumOf } from "~/platform/sum-of";
import { daysIn } from "~/platform/time/dates";
import { listFreeAssistants } from "../morning/capacity.server";
import { measureWork } from "./measure-work.server";
import { hoursOf, percentOf, type Sheet } from "./model";
import { clientNames, type Report } from "./report.server";

const MONTH_DAYS = 30;

const shortfallOf = ({ demand, supply }: Record<"demand" | "supply", number>) =>
  Math.max(0, demand - supply);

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
          "Approved client hours as a share of the hours that assistants could have worked, based on the weekly hours and status that each had on each day.",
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
          "Assistants who worked, or were available or busy, in this date range. Time off is not subtracted.",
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
