import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { allowing, anyClient, anyone, publicForm } from "~/platform/api/procedures.server";
import { foundRow } from "~/platform/db/rows.server";
import { byClient, byId, idSchema, optional, paragraphs, tokenSchema } from "~/platform/schemas";
import { hashToken } from "~/platform/secrets.server";
import { answerCheckIn, markFollowedUp, NO_SUCH_CHECK_IN, recordCheckIn } from "./answer.server";
import { COMMENT_MAX_LENGTH } from "./model";
import { listCheckIns, listOpenCheckIns, selectCheckIns } from "./queries.server";
import { checkIns } from "./tables.server";

const NO_SCORE = "Choose a number from 1 to 5";

const answerSchema = z.object({
  score: z.int(NO_SCORE).min(1, NO_SCORE).max(5, NO_SCORE),
  comment: optional(paragraphs(COMMENT_MAX_LENGTH)),
});
const byToken = z.object({ token: tokenSchema });
const hasToken = (token: string) => eq(checkIns.tokenHash, hashToken(token));

const questionShape = z.object({ id: z.string(), assistantName: z.string() });

const listShape = z.object({
  items: z.array(
    questionShape.extend({
      askedAt: z.date(),
      isOpen: z.boolean(),
      score: z.int().nullable(),
      comment: z.string().nullable(),
      ratedAt: z.date().nullable(),
      isRecorded: z.boolean(),
      followedUpAt: z.date().nullable(),
    }),
  ),
  placements: z.array(questionShape),
  nextOn: z.string().nullable(),
});

export const checkInsApi = {
  list: allowing("clients")
    .reads.route({
      method: "GET",
      path: "/clients/{clientId}/check-ins",
      summary: "A client's check-ins",
    })
    .input(byClient)
    .output(listShape)
    .handler(({ context, input }) => listCheckIns(context, input.clientId)),
  record: allowing("clients")
    .writes.route({
      method: "POST",
      path: "/clients/{clientId}/check-ins",
      summary: "Record a client's rating of an assistant",
    })
    .input(answerSchema.extend({ clientId: idSchema, placementId: idSchema }))
    .output(z.object({ id: z.string() }))
    .handler(({ context, input }) => recordCheckIn(context, input)),
  markFollowedUp: allowing("clients")
    .writes.input(byId)
    .handler(({ context, input }) => markFollowedUp(context, input.id)),

  getByLink: anyone.reads
    .input(byToken)
    .output(z.object({ assistantName: z.string(), state: z.enum(["open", "answered", "closed"]) }))
    .handler(async ({ context, input }) => {
      const found = await selectCheckIns(context, hasToken(input.token));
      const { assistantName, isOpen, ratedAt } = foundRow(found, NO_SUCH_CHECK_IN);
      const closedState = ratedAt ? "answered" : "closed";
      return { assistantName, state: isOpen ? "open" : closedState };
    }),
  answerByLink: publicForm.writes
    .input(answerSchema.extend(byToken.shape))
    .output(z.void())
    .handler(({ context, input: { token, ...answer } }) =>
      answerCheckIn(context, hasToken(token), answer),
    ),

  my: {
    listOpen: anyClient.reads
      .output(z.array(questionShape))
      .handler(({ context }) => listOpenCheckIns(context, context.clientId)),
    answer: anyClient.writes
      .input(answerSchema.extend(byId.shape))
      .output(z.void())
      .handler(({ context, input: { id, ...answer } }) => {
        const isOwnCheckIn = and(eq(checkIns.id, id), eq(checkIns.clientId, context.clientId));
        return answerCheckIn(context, isOwnCheckIn, answer);
      }),
  },
};
