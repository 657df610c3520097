import type { Ctx } from "~/platform/context.server";
import { decrypt } from "~/platform/secrets.server";
import { backupStorage } from "../tables.server";

/** The environment wins over Settings. The secret is null when another APP_SECRET encrypted it. */
export async function currentStorage(ctx: Ctx) {
  const { config } = ctx;
  // Whoever sets the environment may choose any address, as with DATABASE_URL.
  if (config.backupStorage) return { ...config.backupStorage, mayBePrivate: true };

  const [saved] = await ctx.db.select().from(backupStorage);
  if (!saved) return null;
  const { id, encryptedSecret, ...details } = saved;
  return {
    ...details,
    secretAccessKey: decrypt(ctx.secret, encryptedSecret),
    mayBePrivate: config.allowsPrivateStorage,
  };
}
