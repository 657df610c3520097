import { z } from "zod";
import { clientFilterSchema } from "~/features/clients/schemas";
import { adminProcedure } from "~/platform/api/procedures.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { idSchema } from "~/platform/schemas";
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

const uploads = adminProcedure.meta({ uploadMegabytes: fileLimits.megabytes });
const takesFile = uploads.input(fileSchema);
const takesRecords = uploads.input(fileSchema.extend({ kind: z.enum(recordKinds) }));
const takesId = adminProcedure.input(z.object({ id: idSchema }));

const bytesOf = async (file: Blob) => Buffer.from(await file.arrayBuffer());

export const importsApi = {
  /** Stores nothing: the browser sends the file again with each correction. */
  previewClients: takesFile.handler(async ({ context, input }) =>
    previewClients(context, await bytesOf(input.file), input),
  ),

  importClients: takesFile.handler(async ({ context, input }) => {
    const file = { name: input.file.name, bytes: await bytesOf(input.file) };
    const { id } = await importClients(context, file, input);
    return { id };
  }),

  previewRecords: takesRecords.handler(async ({ context, input }) =>
    previewRecords(context, input.kind, await bytesOf(input.file), input),
  ),

  importRecords: takesRecords.handler(async ({ context, input }) => {
    const file = { name: input.file.name, bytes: await bytesOf(input.file) };
    const { id } = await importRecords(context, input.kind, file, input);
    return { id };
  }),

  list: adminProcedure
    .input(z.object({ kind: z.enum(importKinds).default("clients"), cursor: cursorSchema }))
    .handler(({ context, input }) => listImports(context, input.kind, input.cursor)),

  get: takesId.handler(({ context, input }) => getImport(context, input.id)),

  undo: takesId.handler(({ context, input }) => undoImport(context, input.id)),

  refusedRows: takesId.handler(({ context, input }) => refusedRowsCsv(context, input.id)),

  exportClients: adminProcedure
    .input(clientFilterSchema)
    .handler(({ context, input }) => exportClients(context, input)),
};
