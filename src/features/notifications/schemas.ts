import { z } from "zod";
import { notificationKinds } from "./model";

export const mailChoicesSchema = z.object({
  kinds: z.array(z.enum(notificationKinds)).max(notificationKinds.length),
  wantsDigest: z.boolean(),
});
