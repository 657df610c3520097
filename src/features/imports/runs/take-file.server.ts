import type { Ctx } from "~/platform/context.server";
import { offThread } from "~/platform/threads/off-thread.server";
import { surroundingsOf } from "../clients/surroundings.server";
import type { Choices, ImportKind } from "../model";
import { openBooks } from "../records/books.server";
import type { FileOrder, Preview, Work } from "./import.thread.server";
import type { Queued } from "./queue-plan.server";
import { startImport } from "./start-import.server";

type Upload = Choices & { file: File };

const askThread = offThread<Work>("features/imports/runs/import", {
  heapMegabytes: 320,
  idleMs: 3000,
  tooLarge: "This file holds too much to read at once. Split it, and import each part.",
});

async function orderOf(ctx: Ctx, kind: ImportKind, upload: Upload): Promise<FileOrder> {
  const { file, columns, answers } = upload;
  const given = { bytes: await file.arrayBuffer(), columns, answers };
  return kind === "clients"
    ? { ...given, kind, ...(await surroundingsOf(ctx)) }
    : { ...given, kind, ...(await openBooks(ctx)) };
}

export async function previewFile(ctx: Ctx, kind: ImportKind, upload: Upload): Promise<Preview> {
  return (await askThread({ ...(await orderOf(ctx, kind, upload)), task: "preview" })) as Preview;
}

export async function importFile(ctx: Ctx, kind: ImportKind, upload: Upload) {
  const { id } = await startImport(ctx, { kind, fileName: upload.file.name }, async (queue) => {
    const order = await orderOf(ctx, kind, upload);
    return (await askThread({ ...order, ...queue, task: "import" })) as Queued;
  });
  return { id };
}
