import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { line, requiredLine, wholeNumber } from "~/platform/schemas";
import { documentKeys } from "../content/originals";
import { IMAGE_MAX_MEGABYTES } from "../pages";
import {
  getDocument,
  listEditedDocuments,
  restoreOriginal,
  saveDocument,
} from "./documents.server";
import { uploadImage } from "./images.server";
import { addRedirect, listRedirects, removeRedirect } from "./redirects.server";

const documentSchema = z.object({ key: z.enum(documentKeys, "Page not found") });
const revisionSchema = documentSchema.extend({ version: wholeNumber(0, 1_000_000_000) });

export const editingApi = {
  listEdited: allowing("website").reads.handler(({ context }) => listEditedDocuments(context)),
  getDocument: allowing("website")
    .reads.input(documentSchema)
    .handler(({ context, input }) => getDocument(context, input.key)),
  saveDocument: allowing("website")
    .writes.input(editSchema.extend(documentSchema.shape))
    .handler(({ context, input }) => saveDocument(context, input.key, input)),
  restoreOriginal: allowing("website")
    .writes.input(revisionSchema)
    .handler(({ context, input }) => restoreOriginal(context, input)),
  uploadImage: allowing("website")
    .writesInSteps.meta({ uploadMegabytes: IMAGE_MAX_MEGABYTES })
    .input(z.object({ file: z.file("Choose a picture") }))
    .handler(({ context, input }) => uploadImage(context, input.file)),

  listRedirects: allowing("website").reads.handler(({ context }) => listRedirects(context)),
  addRedirect: allowing("website")
    .writes.input(
      z.object({
        from: requiredLine(300, "Enter the old address"),
        to: requiredLine(300, "Enter the address to redirect to"),
      }),
    )
    .handler(({ context, input }) => addRedirect(context, input)),
  removeRedirect: allowing("website")
    .writes.input(z.object({ fromPath: line(1000) }))
    .handler(({ context, input }) => removeRedirect(context, input.fromPath)),
};
