import { z } from "zod";
import { adminProcedure } from "~/platform/api/procedures.server";
import { byId, requiredLine } from "~/platform/schemas";
import { createKey, listKeys, revokeKey } from "./api-keys.server";

// None of these is published, so a key cannot make another.
export const apiKeysApi = {
  list: adminProcedure.handler(({ context }) => listKeys(context)),
  create: adminProcedure
    .input(
      z.object({ name: requiredLine(60, "Enter a name for this key"), isReadOnly: z.boolean() }),
    )
    .handler(({ context, input }) => createKey(context, input)),
  revoke: adminProcedure.input(byId).handler(({ context, input }) => revokeKey(context, input.id)),
};
