import { z } from "zod";
import { anyClient } from "~/platform/api/procedures.server";
import { timeZoneSchema } from "~/platform/schemas";
import { setOwnZone } from "./set-own-zone.server";

export const myZoneApi = {
  setTimeZone: anyClient.writes
    .input(z.object({ timeZone: timeZoneSchema }))
    .output(z.void())
    .handler(({ context, input }) => setOwnZone(context, input.timeZone)),
};
