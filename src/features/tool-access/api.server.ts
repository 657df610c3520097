import { z } from "zod";
import { allowing, anyClient } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { byClient, byId, idSchema } from "~/platform/schemas";
import { addGrant, copyGrants } from "./add-grants.server";
import { editGrant, removeGrant, setRevoked } from "./change-grant.server";
import { listOpenAccessOf } from "./list-open-access.server";
import { listTools } from "./list-tools.server";
import { copySchema, newGrantSchema, toolListShape } from "./schemas";

const idShape = z.object({ id: z.string() });
const grantEditSchema = editSchema.extend(byId.shape);
const tickSchema = byId.extend({ isRevoked: z.boolean() });

export const toolAccessApi = {
  list: allowing("ownWork", "clients")
    .reads.input(byClient)
    .output(toolListShape)
    .handler(({ context, input }) => listTools(context, input.clientId)),
  add: allowing("ownWork", "clients")
    .writes.input(newGrantSchema.extend(byClient.shape))
    .output(idShape)
    .handler(({ context, input: { clientId, ...grant } }) => addGrant(context, clientId, grant)),
  listOfAssistant: allowing("clients")
    .reads.input(z.object({ assistantId: idSchema }))
    .handler(({ context, input }) => listOpenAccessOf(context, input.assistantId)),
  copy: allowing("clients")
    .writes.input(copySchema.extend(byClient.shape))
    .handler(({ context, input }) => copyGrants(context, input.clientId, input)),
  edit: allowing("clients")
    .writes.input(grantEditSchema)
    .handler(({ context, input }) => editGrant(context, input.id, input)),
  setRevoked: allowing("clients")
    .writes.input(tickSchema)
    .handler(({ context, input }) => setRevoked(context, input.id, input.isRevoked)),
  remove: allowing("clients")
    .writes.input(byId)
    .handler(({ context, input }) => removeGrant(context, input.id)),

  my: {
    list: anyClient.reads
      .output(toolListShape)
      .handler(({ context }) => listTools(context, context.clientId)),
    add: anyClient.writes
      .input(newGrantSchema)
      .output(idShape)
      .handler(({ context, input }) => addGrant(context, context.clientId, input)),
    copy: anyClient.writes
      .input(copySchema)
      .output(z.void())
      .handler(({ context, input }) => copyGrants(context, context.clientId, input)),
    edit: anyClient.writes
      .input(grantEditSchema)
      .output(z.void())
      .handler(({ context, input }) => editGrant(context, input.id, input)),
    setRevoked: anyClient.writes
      .input(tickSchema)
      .output(z.void())
      .handler(({ context, input }) => setRevoked(context, input.id, input.isRevoked)),
    remove: anyClient.writes
      .input(byId)
      .output(z.void())
      .handler(({ context, input }) => removeGrant(context, input.id)),
  },
};
