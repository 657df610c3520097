import { asc, eq, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { isOnRoster, isServingClients } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import type { Signer } from "~/features/papers/model";
import { getPerson } from "~/features/papers/signers.server";
import { previewPaper, sendPaper } from "~/features/papers/signing/send-paper.server";
import { signPaper } from "~/features/papers/signing/sign-paper.server";
import { papers } from "~/features/papers/tables.server";
import {
  createTemplate,
  listTemplates,
  updateTemplate,
} from "~/features/papers/templates/templates.server";
import { addUpload } from "~/features/papers/uploads/signed-elsewhere.server";
import { addTaxForm } from "~/features/papers/uploads/tax-forms.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { clientOf } from "./assistants.server";
import { asOf } from "./time-travel.server";

const onDay = (ctx: Ctx, day: number) => asOf(ctx, addMs(ctx.clock.now(), day * DAY_MS));

const permission = {
  signerKind: "client",
  title: "Permission to share your story",
  body: "{name}, of {business}, allows {agency} to describe their work together on its website.\n\nNothing is published before {name} has approved the wording, and the permission can be taken back at any time by writing to {agency_email}.",
  isNda: false,
  isRequired: false,
} as const;

async function send(ctx: Ctx, signer: Signer, templateId: string) {
  const { sha256 } = await previewPaper(ctx, { ...signer, templateId });
  return { ...(await sendPaper(ctx, { ...signer, templateId, sha256 })), sha256 };
}

async function sendAndSign(ctx: Ctx, signer: Signer, templateId: string) {
  const paper = await send(ctx, signer, templateId);
  const { name } = await getPerson(ctx, signer);
  await signPaper({ ...onDay(ctx, 1), actor: null }, signer, { ...paper, name, agrees: true });
}

async function fileOf(ctx: Ctx, title: string, expiresInDays: number | null) {
  return {
    title,
    expiresOn: expiresInDays === null ? null : await agencyToday(onDay(ctx, expiresInDays)),
    file: new File([`This stands in for a signed ${title}.`], `${title}.txt`),
  };
}

export async function addSamplePapers(ctx: StaffCtx): Promise<void> {
  const starters = await listTemplates(ctx);
  const nda = onlyRow(starters.filter(({ isNda }) => isNda));
  const contract = onlyRow(starters.filter(({ isNda }) => !isNda));
  await updateTemplate(onDay(ctx, -360), nda.id, {
    changes: { isRequired: true },
    was: { isRequired: false },
  });

  const team = await ctx.db
    .select({ assistantId: assistants.id, isServing: sql<boolean>`${isServingClients}` })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(isOnRoster)
    .orderBy(asc(users.name));
  for (const [place, { assistantId, isServing }] of team.entries()) {
    const signer = { assistantId };
    if (!isServing) {
      await send(onDay(ctx, -2), signer, nda.id);
      continue;
    }
    await sendAndSign(onDay(ctx, -40 - place), signer, nda.id);
    if (place > 2) continue;
    const signedElsewhere = await fileOf(ctx, contract.title, place === 0 ? 21 : null);
    await addUpload(onDay(ctx, -45), { ...signer, ...signedElsewhere, templateId: contract.id });
    await addTaxForm(onDay(ctx, -45), {
      ...signer,
      ...(await fileOf(ctx, "W-8BEN", 12 + place * 300)),
    });
  }

  const { id } = await createTemplate(onDay(ctx, -30), permission);
  await sendAndSign(onDay(ctx, -25), { clientId: (await clientOf(ctx, "Weiss & Field")).id }, id);
  // Sample people are never mailed, so their copies need not be printed.
  await ctx.db.update(papers).set({ awaitsCopies: false });
}
