import { z } from "zod";
import { workKinds } from "~/features/workspace/model";
import { allowing } from "~/platform/api/procedures.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { calendarDateSchema, idSchema, optional } from "~/platform/schemas";
import { entryKinds } from "../model";
import { workShape } from "../schemas";
import { exportTime, listTime, sumTime } from "./report.server";

const filterSchema = z.object({
  from: calendarDateSchema,
  to: calendarDateSchema,
  assistantId: optional(idSchema),
  clientId: optional(idSchema),
  only: optional(z.enum(["unbilled", "pending", "adjustments"])),
});

const rowShape = workShape.extend({
  id: z.string(),
  kind: z.enum(entryKinds),
  assistantId: z.string(),
  assistantName: z.string(),
  clientId: z.string().nullable(),
  agencyOn: z
    .string()
    .describe("The date in the agency's time zone, which decides the client's billing period"),
  workedOn: z
    .string()
    .describe(
      "The date in the assistant's time zone, which decides the timesheet week and pay rate",
    ),
  startsAt: z.date().nullable(),
  endsAt: z.date().nullable(),
  minutes: z.int(),
  taskTitle: z.string().nullable(),
  workKind: z.enum(workKinds).nullable().describe("The kind of work of the entry's task"),
  note: z.string(),
  approvedAt: z.date().nullable(),
  isUnbilled: z.boolean(),
});

export const reportApi = {
  list: allowing("approvedHours")
    .reads.route({
      method: "GET",
      path: "/time-entries",
      summary: "List time entries, newest day first",
    })
    .input(filterSchema.extend({ cursor: cursorSchema }))
    .output(z.object({ items: z.array(rowShape), nextCursor: z.string().nullable() }))
    .handler(({ context, input }) => listTime(context, input, input.cursor)),
  sum: allowing("approvedHours")
    .reads.input(filterSchema)
    .handler(({ context, input }) => sumTime(context, input)),
  export: allowing("approvedHours")
    .reads.input(filterSchema)
    .handler(({ context, input }) => exportTime(context, input)),
};
