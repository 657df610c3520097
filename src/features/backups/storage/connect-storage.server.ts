import { inLastStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import { DEFAULT_S3_REGION } from "~/platform/config.server";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { encrypt } from "~/platform/secrets.server";
import { bucketUrlOf, COPY_JOB, serviceUrlOf } from "../model";
import { backupStorage } from "../tables.server";
import { openBucket, type Storage, StorageProblem, WHILE_SOMEONE_WAITS } from "./bucket.server";
import { currentStorage } from "./current-storage.server";
import type { StorageInput } from "./schemas";

const TEST_OBJECT = "alongside-connection-test.txt";

function requireSettable({ config }: StaffCtx) {
  if (!config.backupStorage) return;
  throw new DomainError("CONFLICT", "Storage is set by BACKUP_S3_ENDPOINT, so change it there.");
}

async function secretFor(ctx: StaffCtx, input: StorageInput): Promise<string> {
  if (input.password) return input.password;
  // The saved secret signs only for the service and access key that it was given for.
  const saved = await currentStorage(ctx);
  const isSameKey =
    saved && serviceUrlOf(saved) === serviceUrlOf(input) && saved.accessKeyId === input.accessKeyId;
  if (isSameKey && saved.secretAccessKey) return saved.secretAccessKey;
  throw badInput({ password: "Enter the secret access key" });
}

async function writeAndDelete(storage: Storage) {
  const bucket = openBucket(storage, WHILE_SOMEONE_WAITS);
  try {
    await bucket.put(TEST_OBJECT, Buffer.from("Alongside can write to this bucket.\n"));
    await bucket.remove(TEST_OBJECT);
  } catch (error) {
    throw error instanceof StorageProblem ? new DomainError("BAD_REQUEST", error.message) : error;
  }
}

/** Saves the storage only after it has passed a test, so a typing slip cannot stop working copies. */
export async function connectStorage(ctx: StaffCtx, input: StorageInput): Promise<void> {
  requireSettable(ctx);
  const mayBePrivate = ctx.config.allowsPrivateStorage;
  const { bucket, accessKeyId } = input;
  // If the endpoint kept this bucket's name, the next bucket would become a folder in this one.
  const endpoint = serviceUrlOf(input);
  if (new URL(endpoint).protocol !== "https:" && !mayBePrivate) {
    throw badInput({ endpoint: "Enter an address that begins with https://" });
  }
  const details = { endpoint, bucket, accessKeyId, region: input.region ?? DEFAULT_S3_REGION };
  const secretAccessKey = await secretFor(ctx, input);
  await writeAndDelete({ ...details, secretAccessKey, mayBePrivate });

  const row = { ...details, encryptedSecret: encrypt(ctx.secret, secretAccessKey) };
  await inLastStep(ctx, async (ctx) => {
    await ctx.db
      .insert(backupStorage)
      .values(row)
      .onConflictDoUpdate({ target: backupStorage.id, set: row });
    await audit(ctx, { action: "backup.storage_connected", details: { bucket: bucketUrlOf(row) } });
    await ctx.jobs.wake(ctx.db, COPY_JOB);
  });
}

export function disconnectStorage(outerCtx: StaffCtx): Promise<void> {
  requireSettable(outerCtx);
  return inTransaction(outerCtx, async (ctx) => {
    const [removed] = await ctx.db.delete(backupStorage).returning();
    if (!removed) return;
    const details = { bucket: bucketUrlOf(removed) };
    await audit(ctx, { action: "backup.storage_disconnected", details });
  });
}
