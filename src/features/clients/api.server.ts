import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { idSchema, optional } from "~/platform/schemas";
import { findDuplicates, setDistinct } from "./duplicates/find-duplicates.server";
import { setReplied } from "./enquiries.server";
import { followUpsApi } from "./follow-ups/api.server";
import { listApi } from "./list/api.server";
import { getClient, listActivities } from "./queries.server";
import { addClient } from "./record/add-client.server";
import { addNote, correctNote, saveInternalNotes } from "./record/notes.server";
import {
  clientChangesSchema,
  internalNotesSchema,
  newClientSchema,
  noteSchema,
} from "./record/schemas";
import { updateClient } from "./record/update-client.server";
import { attributionShape, clientSummarySchema } from "./schemas";

const clientSchema = clientSummarySchema.extend({
  otherEmails: z.array(z.string()),
  phoneDisplay: z.string().nullable(),
  websiteUrl: z.string().nullable(),
  monthlyRevenue: z.string().nullable(),
  hoursNeeded: z.string().nullable(),
  primaryChallenges: z.array(z.string()),
  timeZone: z.string().nullable(),
  attribution: attributionShape.nullable(),
  churnReason: z.string().nullable(),
  internalNotes: z.string(),
  notesVersion: z.int(),
});

const stillBilledWarning = (id: string) =>
  `The client’s agreement is still running: changing the stage does not change billing. To pause or end it, POST to /api/v1/clients/${id}/agreement/pause or /end.`;

export const clientsApi = {
  ...listApi,
  followUps: followUpsApi,

  get: allowing("clients")
    .reads.route({ method: "GET", path: "/clients/{id}", summary: "Read a client" })
    .input(z.object({ id: idSchema }))
    .output(clientSchema)
    .handler(({ context, input }) => getClient(context, input.id)),

  add: allowing("clients")
    .writes.route({ method: "POST", path: "/clients", summary: "Add a client", successStatus: 201 })
    .input(newClientSchema)
    .output(clientSchema)
    .handler(async ({ context, input }) => getClient(context, await addClient(context, input))),

  update: allowing("clients")
    .writes.route({ method: "PATCH", path: "/clients/{id}", summary: "Change a client" })
    .input(clientChangesSchema)
    .output(clientSchema.extend({ warning: z.string().optional() }))
    .handler(async ({ context, input }) => {
      const { isStillBilled } = await updateClient(context, input);
      const client = await getClient(context, input.id);
      return isStillBilled ? { ...client, warning: stillBilledWarning(client.id) } : client;
    }),

  saveInternalNotes: allowing("clients")
    .writes.input(internalNotesSchema)
    .handler(({ context, input }) => saveInternalNotes(context, input)),

  listActivities: allowing("clients")
    .reads.input(z.object({ clientId: idSchema, cursor: cursorSchema }))
    .handler(({ context, input }) => listActivities(context, input.clientId, input.cursor)),

  addNote: allowing("clients")
    .writes.route({
      method: "POST",
      path: "/clients/{id}/notes",
      summary: "Log a note, call, meeting or email",
      successStatus: 201,
    })
    .input(noteSchema.extend({ id: idSchema }))
    .output(z.object({ id: z.int() }))
    .handler(({ context, input: { id, ...note } }) => addNote(context, id, note)),

  changeNote: allowing("clients")
    .writes.input(noteSchema.extend({ id: z.int() }))
    .handler(({ context, input: { id, ...note } }) => correctNote(context, id, note)),

  deleteNote: allowing("clients")
    .writes.input(z.object({ id: z.int() }))
    .handler(({ context, input }) => correctNote(context, input.id, null)),

  findDuplicates: allowing("clients")
    .reads.input(z.object({ clientId: optional(idSchema) }))
    .handler(({ context, input }) => findDuplicates(context, input.clientId)),

  setDistinct: allowing("clients")
    .writes.input(z.object({ ids: z.tuple([idSchema, idSchema]), isDistinct: z.boolean() }))
    .handler(({ context, input }) => setDistinct(context, input.ids, input.isDistinct)),

  setReplied: allowing("clients")
    .writes.input(z.object({ enquiryId: idSchema, isReplied: z.boolean() }))
    .handler(({ context, input }) => setReplied(context, input.enquiryId, input.isReplied)),
};
