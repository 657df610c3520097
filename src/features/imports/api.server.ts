import { z } from "zod";
import { clientFilterSchema } from "~/features/clients/schemas";
import { allowing } from "~/platform/api/procedures.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { byId } from "~/platform/schemas";
import { exportClients } from "./clients/export-clients.server";
import { fileLimits, importKinds, recordKinds } from "./model";
import { getImport, listImports, refusedRowsCsv } from "./runs/history.server";
import { importFile, previewFile } from "./runs/take-file.server";
import { undoImport } from "./runs/undo-import.server";

const choiceSchema = z.record(z.string().max(200), z.string().max(200)).default({});

const fileSchema = z.object({
  file: z.file("Choose a file"),
  columns: choiceSchema,
  answers: choiceSchema,
});

const recordsSchema = fileSchema.extend({ kind: z.enum(recordKinds) });
const takesFile = { uploadMegabytes: fileLimits.megabytes };

// An import can change any client's main address, and its undo deletes clients, so it needs full access.
export const importsApi = {
  /** Stores nothing: the browser sends the file again with each correction. */
  previewClients: allowing("administration")
    .reads.meta(takesFile)
    .input(fileSchema)
    .handler(({ context, input }) => previewFile(context, "clients", input)),

  importClients: allowing("administration")
    .writesInSteps.meta(takesFile)
    .input(fileSchema)
    .handler(({ context, input }) => importFile(context, "clients", input)),

  previewRecords: allowing("administration")
    .reads.meta(takesFile)
    .input(recordsSchema)
    .handler(({ context, input }) => previewFile(context, input.kind, input)),

  importRecords: allowing("administration")
    .writesInSteps.meta(takesFile)
    .input(recordsSchema)
    .handler(({ context, input }) => importFile(context, input.kind, input)),

  list: allowing("administration")
    .reads.input(z.object({ kind: z.enum(importKinds).default("clients"), cursor: cursorSchema }))
    .handler(({ context, input }) => listImports(context, input.kind, input.cursor)),

  get: allowing("administration")
    .reads.input(byId)
    .handler(({ context, input }) => getImport(context, input.id)),

  undo: allowing("administration")
    .writes.input(byId)
    .handler(({ context, input }) => undoImport(context, input.id)),

  refusedRows: allowing("administration")
    .reads.input(byId)
    .handler(({ context, input }) => refusedRowsCsv(context, input.id)),

  exportClients: allowing("clients")
    .reads.input(clientFilterSchema)
    .handler(({ context, input }) => exportClients(context, input)),
};
