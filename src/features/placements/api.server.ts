import { z } from "zod";
import { assistantProcedure } from "~/features/assistants/index.server";
import { limits } from "~/features/assistants/model";
import { adminProcedure, staffProcedure } from "~/platform/api/procedures.server";
import {
  byClient,
  byId,
  calendarDateSchema,
  idSchema,
  optional,
  paragraphs,
  requiredLine,
  wholeNumber,
} from "~/platform/schemas";
import { textEditSchema } from "~/platform/shared-text";
import { assignAssistant, makeLead } from "./team/assign-assistant.server";
import { endPlacement } from "./team/end-placement.server";
import { getHandbook, saveHandbook } from "./handbook.server";
import { handbookParts, workLimits } from "./model";
import { getMyClient, listMyClients, listMyWaitingClients, listPlacements } from "./queries.server";
import { addTask, deleteTask, editTask, listMyTasks, listTasks, setTaskDone } from "./tasks.server";

const idShape = z.object({ id: z.string() });
const text = z.string().nullable();

const assignmentSchema = byClient.extend({
  assistantId: z.string("Choose an assistant").min(1, "Choose an assistant").pipe(idSchema),
  hoursPerWeek: wholeNumber(1, limits.hoursPerWeek),
  replacesId: optional(idSchema).describe("The placement that this one takes over from"),
  startsOn: optional(calendarDateSchema).describe("Her first day. Left out, it is today"),
  allowOverbooking: z.boolean().optional(),
});

const taskSchema = z.object({
  title: requiredLine(workLimits.taskTitle, "Say what needs doing"),
  details: optional(paragraphs(workLimits.taskDetails)),
  dueOn: optional(calendarDateSchema),
  assistantId: optional(idSchema),
});

const nameShape = z.object({ firstName: z.string(), lastName: z.string() });

const taskShape = idShape.extend({
  title: z.string(),
  details: text,
  dueOn: text,
  completedAt: z.date().nullable(),
  clientId: z.string(),
  client: nameShape,
  assistantId: text,
  assistantName: text,
});

const myClientShape = nameShape.extend({
  id: z.string(),
  email: text,
  phone: text,
  phoneDisplay: text,
  businessName: text,
  websiteUrl: text,
  primaryChallenges: z.array(z.string()),
  timeZone: text,
  hoursPerWeek: z.int(),
  startsOn: z.string(),
  openTasks: z.int(),
});

const waitingClientShape = nameShape.extend({
  id: z.string(),
  businessName: text,
  hoursPerWeek: z.int(),
  startsOn: z.string(),
  endsOn: text,
  isUpcoming: z.boolean(),
});

export const placementsApi = {
  listOfClient: adminProcedure
    .input(byClient)
    .handler(({ context, input }) => listPlacements(context, input)),
  listOfAssistant: adminProcedure
    .input(z.object({ assistantId: idSchema }))
    .handler(({ context, input }) => listPlacements(context, input)),
  assign: adminProcedure
    .route({ method: "POST", path: "/placements", summary: "Assign an assistant to a client" })
    .input(assignmentSchema)
    .output(idShape)
    .handler(({ context, input }) => assignAssistant(context, input)),
  end: adminProcedure
    .route({ method: "POST", path: "/placements/{id}/end", summary: "End a placement today" })
    .input(byId)
    .output(idShape)
    .handler(async ({ context, input }) => {
      await endPlacement(context, input.id);
      return input;
    }),
  makeLead: adminProcedure.input(byId).handler(({ context, input }) => makeLead(context, input.id)),

  listMyClients: assistantProcedure
    .output(z.array(myClientShape))
    .handler(({ context }) => listMyClients(context, context.assistantId)),
  listMyWaitingClients: assistantProcedure
    .output(z.array(waitingClientShape))
    .handler(({ context }) => listMyWaitingClients(context, context.assistantId)),
  getMyClient: assistantProcedure
    .input(byClient)
    .output(myClientShape)
    .handler(({ context, input }) => getMyClient(context, context.assistantId, input.clientId)),

  handbook: {
    get: staffProcedure
      .input(byClient)
      .output(
        z.object({
          goals: z.string(),
          body: z.string(),
          updatedByName: text,
          updatedAt: z.date().nullable(),
        }),
      )
      .handler(({ context, input }) => getHandbook(context, input.clientId)),
    save: staffProcedure
      .input(
        textEditSchema(workLimits.handbook).extend({
          clientId: idSchema,
          part: z.enum(handbookParts),
        }),
      )
      .output(z.void())
      .handler(({ context, input }) => saveHandbook(context, input.clientId, input.part, input)),
  },

  tasks: {
    list: staffProcedure
      .input(byClient)
      .output(
        z.object({
          open: z.array(taskShape),
          done: z.array(taskShape),
          team: z.array(idShape.extend({ name: z.string() })),
        }),
      )
      .handler(({ context, input }) => listTasks(context, input.clientId)),
    listMine: assistantProcedure
      .output(z.array(taskShape))
      .handler(({ context }) => listMyTasks(context, context.assistantId)),
    add: staffProcedure
      .input(taskSchema.extend(byClient.shape))
      .output(idShape)
      .handler(({ context, input: { clientId, ...task } }) => addTask(context, clientId, task)),
    edit: staffProcedure
      .input(taskSchema.extend(byId.shape))
      .output(z.void())
      .handler(({ context, input: { id, ...task } }) => editTask(context, id, task)),
    setDone: staffProcedure
      .input(byId.extend({ isDone: z.boolean() }))
      .output(z.void())
      .handler(({ context, input }) => setTaskDone(context, input.id, input.isDone)),
    delete: staffProcedure
      .input(byId)
      .output(z.void())
      .handler(({ context, input }) => deleteTask(context, input.id)),
  },
};
