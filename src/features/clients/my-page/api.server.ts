import { z } from "zod";
import { allowing, anyClient, anyone, publicForm } from "~/platform/api/procedures.server";
import { byClient, emailSchema, tokenSchema } from "~/platform/schemas";
import { getAccess, makeLink, revokeAccess, sendLink } from "./access.server";
import { getMe } from "./get-me.server";
import { myPageParts } from "./model";
import { requestPageLink } from "./send-link.server";
import { findLink } from "./tokens.server";

const meShape = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  /** Hers, or the agency's if we do not know it. */
  timeZone: z.string(),
  /** The date at the agency. */
  today: z.string(),
  /** Whether she has ever had an agreement or an assistant. */
  hasJoined: z.boolean(),
});

export const myApi = {
  get: anyClient.reads.output(meShape).handler(({ context }) => getMe(context)),

  requestLink: publicForm.writesInSteps
    .input(z.object({ email: emailSchema, to: z.enum(myPageParts).optional().catch(undefined) }))
    .output(z.void())
    .handler(({ context, input }) => requestPageLink(context, input.email, input.to)),
  checkLink: anyone.reads
    .input(z.object({ token: tokenSchema }))
    .output(z.enum(["open", "spent", "not_needed"]))
    .handler(async ({ context, input }) => {
      const { signedInClientId } = context;
      const { clientId = signedInClientId, isOpen } = await findLink(context, input.token);
      if (signedInClientId && signedInClientId === clientId) return "not_needed";
      return isOpen ? "open" : "spent";
    }),

  access: {
    get: allowing("clients")
      .reads.input(byClient)
      .handler(({ context, input }) => getAccess(context, input.clientId)),
    makeLink: allowing("administration")
      .writes.input(byClient)
      .handler(({ context, input }) => makeLink(context, input.clientId)),
    sendLink: allowing("clients")
      .writes.input(byClient)
      .handler(({ context, input }) => sendLink(context, input.clientId)),
    revoke: allowing("clients")
      .writes.input(byClient)
      .handler(({ context, input }) => revokeAccess(context, input.clientId)),
  },
};
