import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { allowing, anyClient } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { byId, idSchema } from "~/platform/schemas";
import { paperLimits, type Signer } from "./model";
import { listMissingPapers } from "./requirements.server";
import {
  draftSchema,
  ownPaperLineShape,
  ownPaperShape,
  sendingSchema,
  signatureSchema,
  signerSchema,
  taxFormSchema,
  templateSchema,
  uploadSchema,
} from "./schemas";
import { belongsTo } from "./scopes.server";
import { getPaper } from "./signing/find-paper.server";
import { printPaper } from "./signing/print-paper.server";
import {
  getOwnPaper,
  listOwnPapers,
  listPapersOf,
  listWaitingPapers,
} from "./signing/queries.server";
import { previewPaper, sendPaper } from "./signing/send-paper.server";
import { signPaper } from "./signing/sign-paper.server";
import { withdrawPaper } from "./signing/withdraw-paper.server";
import { paperUploads } from "./tables.server";
import {
  createTemplate,
  listTemplates,
  markReviewed,
  setRetired,
  updateTemplate,
} from "./templates/templates.server";
import {
  addUpload,
  listUploads,
  readUpload,
  removeUpload,
} from "./uploads/signed-elsewhere.server";
import { addTaxForm, listTaxForms, readTaxForm, removeTaxForm } from "./uploads/tax-forms.server";

const MOST_ASSISTANTS = 100;

const office = allowing("assistants", "clients");
const owner = allowing("administration");
const books = allowing("pay");
const takesFile = { uploadMegabytes: paperLimits.uploadMegabytes };

const templates = {
  list: office.reads.handler(({ context }) => listTemplates(context)),
  create: owner.writes
    .input(templateSchema)
    .handler(({ context, input }) => createTemplate(context, input)),
  update: owner.writes
    .input(editSchema.extend(byId.shape))
    .handler(({ context, input }) => updateTemplate(context, input.id, input)),
  markReviewed: owner.writes
    .input(byId)
    .handler(({ context, input }) => markReviewed(context, input.id)),
  setRetired: owner.writes
    .input(byId.extend({ isRetired: z.boolean() }))
    .handler(({ context, input }) => setRetired(context, input.id, input.isRetired)),
};

const uploads = {
  add: office.writesInSteps
    .meta(takesFile)
    .input(uploadSchema)
    .handler(({ context, input }) => addUpload(context, input)),
  remove: office.writes
    .input(byId)
    .handler(({ context, input }) => removeUpload(context, input.id)),
  getFile: office.reads
    .input(byId)
    .output(z.file())
    .handler(({ context, input }) => readUpload(context, input.id)),
};

const taxForms = {
  list: books.reads.handler(({ context }) => listTaxForms(context)),
  add: books.writesInSteps
    .meta(takesFile)
    .input(taxFormSchema)
    .handler(({ context, input }) => addTaxForm(context, input)),
  remove: books.writes
    .input(byId)
    .handler(({ context, input }) => removeTaxForm(context, input.id)),
  getFile: books.reads
    .input(byId)
    .output(z.file())
    .handler(({ context, input }) => readTaxForm(context, input.id)),
};

/** An assistant and a client sign alike. Each one's context names only that signer, from the session. */
function signerApi(audience: typeof anyAssistant | typeof anyClient) {
  const { reads, writes } = audience as typeof anyAssistant;
  const signerIn = ({ assistantId, clientId }: Signer): Signer => ({ assistantId, clientId });
  return {
    list: reads
      .output(z.array(ownPaperLineShape))
      .handler(({ context }) => listOwnPapers(context, signerIn(context))),
    get: reads
      .input(byId)
      .output(ownPaperShape)
      .handler(({ context, input }) => getOwnPaper(context, input.id, signerIn(context))),
    getPdf: reads
      .input(byId)
      .output(z.file())
      .handler(async ({ context, input }) =>
        printPaper(context, await getPaper(context, input.id, signerIn(context))),
      ),
    sign: writes
      .input(signatureSchema)
      .output(z.void())
      .handler(({ context, input }) => signPaper(context, signerIn(context), input)),
  };
}

export const papersApi = {
  templates,
  uploads,
  taxForms,
  mine: signerApi(anyAssistant),
  my: signerApi(anyClient),

  listOf: office.reads.input(signerSchema).handler(async ({ context, input }) => ({
    papers: await listPapersOf(context, input),
    uploads: await listUploads(context, belongsTo(paperUploads, input)),
  })),
  listWaiting: office.reads.handler(({ context }) => listWaitingPapers(context)),
  listMissing: office.reads
    .input(z.object({ assistantIds: z.array(idSchema).max(MOST_ASSISTANTS) }))
    .handler(({ context, input }) => listMissingPapers(context, input.assistantIds)),
  get: office.reads.input(byId).handler(({ context, input }) => getPaper(context, input.id)),
  getPdf: office.reads
    .input(byId)
    .output(z.file())
    .handler(async ({ context, input }) => printPaper(context, await getPaper(context, input.id))),
  preview: office.reads
    .input(draftSchema)
    .handler(({ context, input }) => previewPaper(context, input)),
  send: office.writes
    .input(sendingSchema)
    .handler(({ context, input }) => sendPaper(context, input)),
  withdraw: office.writes
    .input(byId)
    .handler(({ context, input }) => withdrawPaper(context, input.id)),
};
