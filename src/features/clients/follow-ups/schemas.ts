import { z } from "zod";
import { idSchema, requiredLine } from "~/platform/schemas";
import { calendarDateSchema } from "../schemas";

export const followUpSchema = z.object({
  title: requiredLine(200, "Enter what needs to be done"),
  dueOn: calendarDateSchema,
  ownerId: z.string("Choose an admin").min(1, "Choose an admin").pipe(idSchema),
});
