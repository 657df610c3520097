import { inLastStep } from "~/platform/api/write-once.server";
import type { Ctx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import { cleanFileName } from "~/platform/files/file-name";
import { openFile } from "~/platform/files/open-file.server";
import { storeFile } from "~/platform/files/store.server";
import { paperLimits, type Signer } from "../model";
import { lockPerson } from "../signers.server";

export type NewUpload = Signer & { title: string; expiresOn: string | null; file: File };
type Kept = Omit<NewUpload, "file"> & { fileId: string; fileName: string; uploadedAt: Date };

/** The bytes are kept as they came, and never read: they only ever go out as a download. */
export function keepUpload(
  ctx: Ctx,
  { file, ...upload }: NewUpload,
  table: {
    count: (ctx: Ctx) => Promise<number>;
    insert: (ctx: Ctx, kept: Kept) => Promise<{ id: string }>;
  },
): Promise<{ id: string }> {
  return storeFile(ctx, file, (fileId) =>
    inLastStep(ctx, async (ctx) => {
      await lockPerson(ctx, upload);
      if ((await table.count(ctx)) >= paperLimits.uploadsPerPerson) {
        throw badInput({
          file: `One person can have ${paperLimits.uploadsPerPerson} files. Remove one first.`,
        });
      }
      const fileName = cleanFileName(file.name);
      return table.insert(ctx, { ...upload, fileId, fileName, uploadedAt: ctx.clock.now() });
    }),
  );
}

export function openUpload(ctx: Ctx, upload: { fileId: string; fileName: string }): Promise<File> {
  return openFile(ctx, upload.fileId, { name: upload.fileName, type: "application/octet-stream" });
}
