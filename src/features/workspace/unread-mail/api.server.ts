import { z } from "zod";
import { editSchema } from "~/platform/edits";
import { sharer, type Side } from "../sides.server";
import { getMailChoice, saveMailChoice } from "./choices.server";
import { mailChoiceShape } from "./schemas";

export const unreadMailApi = (side: Side) => ({
  get: side.reads.output(mailChoiceShape).handler(({ context }) => getMailChoice(sharer(context))),
  save: side.writes
    .input(editSchema)
    .output(z.void())
    .handler(({ context, input }) => saveMailChoice(sharer(context), input)),
});
