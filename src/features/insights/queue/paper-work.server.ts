import { and, eq } from "drizzle-orm";
import { href } from "react-router";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import { isOnShortlist } from "~/features/matching/scopes.server";
import { candidates, searches } from "~/features/matching/tables.server";
import {
  listExpiringUploads,
  listMissingPapers,
  listTaxForms,
  listWaitingPapers,
} from "~/features/papers/index.server";
import { needsRenewing, signerPapersPath } from "~/features/papers/model";
import { takesHoursOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { countOf, listOf } from "~/platform/text-rules";
import { daysBetween } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import type { Moment } from "../moment.server";
import { type Source, type Sources, waitingSince } from "./rows.server";

const unsignedPapers: Source = async (ctx, moment) =>
  (await listWaitingPapers(ctx)).map((paper) => ({
    key: `paper:${paper.id}`,
    title: `Get ${paper.name}’s signature`,
    detail: paper.canSignIn ? paper.title : `${paper.title} · Has not accepted an invitation`,
    person: paper.name,
    clientId: paper.clientId ?? undefined,
    ...waitingSince(paper.sentAt, moment),
    action: { label: "Open papers", to: signerPapersPath(paper) },
  }));

/** A client's own choice, or the API, places someone with no dialog in which to warn. */
const missingPapers: Source = async (ctx, { today, startOf }) => {
  const placed = await ctx.db
    .selectDistinct({ id: assistants.id })
    .from(placements)
    .innerJoin(assistants, and(eq(assistants.id, placements.assistantId), isOnRoster))
    .where(takesHoursOn(today));
  const shortlisted = await ctx.db
    .selectDistinct({ id: assistants.id })
    .from(candidates)
    .innerJoin(searches, eq(searches.id, candidates.searchId))
    .innerJoin(assistants, and(eq(assistants.id, candidates.assistantId), isOnRoster))
    .where(isOnShortlist);
  const missing = await listMissingPapers(
    ctx,
    [...placed, ...shortlisted].map(({ id }) => id),
  );
  return missing.map(({ assistantId, name, templates }) => ({
    key: `missing-papers:${assistantId}`,
    title: `${name} is missing ${countOf(templates.length, "required paper")}`,
    detail: `Placed or shortlisted without ${listOf(templates.map(({ title }) => `“${title}”`))}`,
    person: name,
    dueAt: startOf(today),
    status: "Not signed",
    isLate: true,
    action: { label: "Open papers", to: signerPapersPath({ assistantId }) },
  }));
};

function expiring(
  name: string,
  upload: { title: string; expiresOn: string | null },
  moment: Moment,
) {
  const lastDay = upload.expiresOn ?? moment.today;
  const days = daysBetween(moment.today, lastDay);
  const left = days > 0 ? `${countOf(days, "day")} left` : "Last day";
  return {
    title: `Renew ${name}’s ${upload.title}`,
    detail: `Valid through ${formatCalendarDate(lastDay)}`,
    person: name,
    dueAt: moment.endOf(lastDay),
    status: days < 0 ? "Expired" : left,
    isLate: days < 0,
  };
}

const expiringUploads: Source = async (ctx, moment) =>
  (await listExpiringUploads(ctx)).map((upload) => ({
    key: `paper-expiry:${upload.id}`,
    ...expiring(upload.person.label, upload, moment),
    clientId: upload.clientId ?? undefined,
    action: { label: "Open papers", to: signerPapersPath(upload) },
  }));

const expiringTaxForms: Source = async (ctx, moment) =>
  (await listTaxForms(ctx)).flatMap(({ name, isPresent, forms }) =>
    forms
      .filter((form) => isPresent && needsRenewing(form))
      .map((form) => ({
        key: `tax-form-expiry:${form.id}`,
        ...expiring(name, form, moment),
        action: { label: "Open tax forms", to: href("/admin/tax-forms") },
      })),
  );

export const paperSources: Sources = [
  ["assistants", unsignedPapers],
  ["assistants", missingPapers],
  ["assistants", expiringUploads],
  ["pay", expiringTaxForms],
];
