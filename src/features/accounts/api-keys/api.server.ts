import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { byId, requiredLine } from "~/platform/schemas";
import { createKey, listKeys, revokeKey } from "./api-keys.server";

// None of these is published, so a key cannot make another.
export const apiKeysApi = {
  list: allowing("administration").reads.handler(({ context }) => listKeys(context)),
  create: allowing("administration")
    .writes.input(
      z.object({ name: requiredLine(60, "Enter a name for this key"), isReadOnly: z.boolean() }),
    )
    .handler(({ context, input }) => createKey(context, input)),
  revoke: allowing("administration")
    .writes.input(byId)
    .handler(({ context, input }) => revokeKey(context, input.id)),
};
