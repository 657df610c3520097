import { z } from "zod";
import { clientProcedure } from "~/platform/api/procedures.server";
import { byId, calendarDateSchema, optional, paragraphs, requiredLine } from "~/platform/schemas";
import { textEditSchema } from "~/platform/shared-text";
import { getHandbook, saveHandbook } from "../handbook.server";
import { handbookParts, workLimits } from "../model";
import { addTask, deleteTask, editTask, listTasks, setTaskDone } from "../tasks.server";
import { getMyTeam, getTeamPhoto } from "./team.server";

const text = z.string().nullable();

const taskSchema = z.object({
  title: requiredLine(workLimits.taskTitle, "Say what needs doing"),
  details: optional(paragraphs(workLimits.taskDetails)),
  dueOn: optional(calendarDateSchema),
});

const taskShape = z.object({
  id: z.string(),
  title: z.string(),
  details: text,
  dueOn: text,
  completedAt: z.date().nullable(),
  assistantName: text,
});

const teamShape = z.object({
  members: z.array(
    z.object({
      id: z.string(),
      assistantId: z.string(),
      name: z.string(),
      email: text,
      photoId: text,
      bio: z.string(),
      skills: z.array(z.string()),
      timeZone: text,
      workingHours: z
        .object({ days: z.array(z.int()), from: z.string(), to: z.string() })
        .nullable(),
      hoursPerWeek: z.int(),
      startsOn: z.string(),
      endsOn: text,
      isStandIn: z.boolean(),
    }),
  ),
  absences: z.array(
    z.object({
      assistantName: z.string(),
      standInName: text,
      startsOn: z.string(),
      endsOn: z.string(),
    }),
  ),
});

/** What a client shares with her assistants, as she reaches it from her own page. */
export const myWorkApi = {
  getTeam: clientProcedure.output(teamShape).handler(({ context }) => getMyTeam(context)),
  getPhoto: clientProcedure
    .input(byId)
    .output(z.file())
    .handler(({ context, input }) => getTeamPhoto(context, input.id)),

  handbook: {
    get: clientProcedure
      .output(
        z.object({
          goals: z.string(),
          body: z.string(),
          updatedByName: text,
          updatedAt: z.date().nullable(),
        }),
      )
      .handler(({ context }) => getHandbook(context, context.clientId)),
    save: clientProcedure
      .input(textEditSchema(workLimits.handbook).extend({ part: z.enum(handbookParts) }))
      .output(z.void())
      .handler(({ context, input }) => saveHandbook(context, context.clientId, input.part, input)),
  },

  tasks: {
    list: clientProcedure
      .output(
        z.object({ open: z.array(taskShape), done: z.array(taskShape), hasAssistant: z.boolean() }),
      )
      .handler(async ({ context }) => {
        const { team, ...lists } = await listTasks(context, context.clientId);
        return { ...lists, hasAssistant: team.length > 0 };
      }),
    add: clientProcedure
      .input(taskSchema)
      .output(z.object({ id: z.string() }))
      .handler(({ context, input }) => addTask(context, context.clientId, input)),
    edit: clientProcedure
      .input(taskSchema.extend(byId.shape))
      .output(z.void())
      .handler(({ context, input: { id, ...task } }) => editTask(context, id, task)),
    setDone: clientProcedure
      .input(byId.extend({ isDone: z.boolean() }))
      .output(z.void())
      .handler(({ context, input }) => setTaskDone(context, input.id, input.isDone)),
    delete: clientProcedure
      .input(byId)
      .output(z.void())
      .handler(({ context, input }) => deleteTask(context, input.id)),
  },
};
