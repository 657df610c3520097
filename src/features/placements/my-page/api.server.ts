import { z } from "zod";
import { anyClient } from "~/platform/api/procedures.server";
import { byId } from "~/platform/schemas";
import { getMyTeam, getTeamPhoto } from "./team.server";

const text = z.string().nullable();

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
      /** By the client's clock. */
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

export const myTeamApi = {
  getTeam: anyClient.reads.output(teamShape).handler(({ context }) => getMyTeam(context)),
  getPhoto: anyClient.reads
    .input(byId)
    .output(z.file())
    .handler(({ context, input }) => getTeamPhoto(context, input.id)),
};
