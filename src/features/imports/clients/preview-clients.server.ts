import { type Changes, nameOf } from "~/features/clients/bulk/model";
import { priorityLabels, stageLabels } from "~/features/clients/model";
import { displayPhone } from "~/features/clients/phone";
import { formatCalendarDate, formatDate } from "~/platform/time/format";
import type { Choices } from "../model";
import { previewRows } from "../runs/planning.server";
import { type ClientField, clientFieldLabels } from "./fields";
import { type PlannedRow, planClients, type Surroundings } from "./plan-clients.server";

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

export async function previewClients(bytes: Buffer, choices: Choices, around: Surroundings) {
  const { rows, lacksIdentity, ...plan } = await planClients(bytes, choices, around);

  return {
    ...plan,
    lacking: lacksIdentity ? ["a name, email, phone or business"] : [],
    fieldLabels: clientFieldLabels,
    keepsNotes: true,
    total: null,
    ...previewRows(rows, (row) => {
      const { email, businessName } = row.client;
      const [title = "", ...rest] = [nameOf(row.client), businessName, email].filter(Boolean);
      return {
        title,
        subtitle: rest.join(" · "),
        isArchived: row.person?.known?.isArchived,
        facts: factsOf(row, around.timeZone),
      };
    }),
  };
}
