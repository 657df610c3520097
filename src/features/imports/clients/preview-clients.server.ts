import { type Changes, nameOf } from "~/features/clients/bulk/model";
import { findClients } from "~/features/clients/index.server";
import { priorityLabels, stageLabels } from "~/features/clients/model";
import { displayPhone } from "~/features/clients/phone";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { formatCalendarDate, formatDate } from "~/platform/time/format";
import { type Choices, outcomes, PREVIEW_ROWS } from "../model";
import { type ClientField, clientFieldLabels } from "./fields";
import { type PlannedRow, planClients, type Surroundings } from "./plan-clients.server";

export async function surroundingsOf(ctx: Ctx): Promise<Surroundings> {
  const { timeZone } = await getAgency(ctx);
  return { find: (clues) => findClients(ctx, clues), timeZone, now: ctx.clock.now() };
}

type Shown = Partial<Record<ClientField, string | null>>;

/** Values as the client's page words them. */
function shown(values: Changes): Shown {
  const { phone, stage, priority, followUpOn, primaryChallenges, internalNotes, ...texts } = values;
  return {
    phone: phone && displayPhone(phone),
    stage: stage && stageLabels[stage],
    priority: priority && priorityLabels[priority],
    ...texts,
    primaryChallenges: primaryChallenges?.join(", "),
    followUpOn: followUpOn && formatCalendarDate(followUpOn),
  };
}

function factsOf({ outcome, person, changes }: PlannedRow, timeZone: string) {
  if (!person || (outcome !== "created" && outcome !== "updated")) return [];
  const { id, firstName, lastName, email, businessName, otherEmails, ...rest } = person.client;
  const { createdAt, isArchived, notes, ...details } = rest;
  const before = person.known ? shown(person.known) : {};
  const after: Shown = changes
    ? shown(changes)
    : {
        ...shown(details),
        createdAt: createdAt && formatDate(createdAt, timeZone),
        isArchived: isArchived ? "Yes" : null,
        notes: notes?.join(" · ").replace(/^(.{160}).+/su, "$1…"),
      };
  return (Object.keys(after) as ClientField[]).flatMap((field) => {
    const value = after[field];
    return value ? [{ label: clientFieldLabels[field], value, was: before[field] ?? null }] : [];
  });
}

export async function previewClients(ctx: Ctx, bytes: Buffer, choices: Choices) {
  const around = await surroundingsOf(ctx);
  const { rows, ...plan } = await planClients(bytes, choices, around);
  const warned = rows.filter((row) => row.outcome !== "refused" && row.warnings.length > 0);
  const groups = [...outcomes.map((kind) => rows.filter((row) => row.outcome === kind)), warned];
  const listed = new Set(groups.flatMap((group) => group.slice(0, PREVIEW_ROWS)));

  return {
    ...plan,
    fieldLabels: clientFieldLabels,
    counts: { ...plan.counts, warned: warned.length },
    rows: rows
      .filter((row) => listed.has(row))
      .map((row) => {
        const { email, businessName } = row.client;
        const [title = "", ...rest] = [nameOf(row.client), businessName, email].filter(Boolean);
        return {
          number: row.number,
          outcome: row.outcome,
          reason: row.reason,
          warnings: row.outcome === "refused" ? [] : row.warnings,
          title: title.slice(0, 200),
          subtitle: rest.join(" · ").slice(0, 400),
          isArchived: row.person?.known?.isArchived ?? false,
          facts: factsOf(row, around.timeZone),
        };
      }),
  };
}
