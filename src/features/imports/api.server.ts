import { z } from "zod";
import { clientFilterSchema } from "~/features/clients/schemas";
import { allowing } from "~/platform/api/procedures.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { byId } from "~/platform/schemas";
import { exportClients } from "./clients/export-clients.server";
import { previewClients } from "./clients/preview-clients.server";
import { importClients } from "./clients/write-clients.server";
import { fileLimits, importKinds, recordKinds } from "./model";
import { importRecords, previewRecords } from "./records/import-records.server";
import { getImport, listImports, refusedRowsCsv } from "./runs/history.server";
import { undoImport } from "./runs/undo-import.server";

const choiceSchema = z.record(z.string().max(200), z.string().max(200)).default({});

const fileSchema = z.object({
  file: z.file("Choose a file"),
  columns: choiceSchema,
  answers: choiceSchema,
});

const recordsSchema = fileSchema.extend({ kind: z.enum(recordKinds) });
const takesFile = { uploadMegabytes: fileLimits.megabytes };

const bytesOf = async (file: Blob) => Buffer.from(await file.arrayBuffer());

// An import can change any client's main address, and its undo deletes clients, so it needs full access.
export const importsApi = {
  /** Stores nothing: the browser sends the file again with each correction. */
  previewClients: allowing("administration")
    .reads.meta(takesFile)
    .input(fileSchema)
    .handler(async ({ context, input }) =>
      previewClients(context, await bytesOf(input.file), input),
    ),

  importClients: allowing("administration")
    .writesInSteps.meta(takesFile)
    .input(fileSchema)
    .handler(async ({ context, input }) => {
      const file = { name: input.file.name, bytes: await bytesOf(input.file) };
      const { id } = await importClients(context, file, input);
      return { id };
    }),

  previewRecords: allowing("administration")
    .reads.meta(takesFile)
    .input(recordsSchema)
    .handler(async ({ context, input }) =>
      previewRecords(context, input.kind, await bytesOf(input.file), input),
    ),

  importRecords: allowing("administration")
    .writesInSteps.meta(takesFile)
    .input(recordsSchema)
    .handler(async ({ context, input }) => {
      const file = { name: input.file.name, bytes: await bytesOf(input.file) };
      const { id } = await importRecords(context, input.kind, file, input);
      return { id };
    }),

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
