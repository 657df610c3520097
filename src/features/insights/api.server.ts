import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { requiredLine, wholeNumber } from "~/platform/schemas";
import { analyticsApi } from "./analytics/api.server";
import { listClientsAtRisk } from "./morning/clients-at-risk.server";
import { listCallsAroundNow } from "./morning/coming-calls.server";
import { getFigures } from "./morning/figures.server";
import { confirmLegalPages, getLaunchChecklist } from "./morning/launch-checklist.server";
import { getQueue, snooze } from "./queue/queue.server";

export const insightsApi = {
  getQueue: allowing("office")
    .reads.input(
      z.object({
        limit: wholeNumber(1, 5000),
        showsSnoozed: z.boolean().optional(),
        whose: z.enum(["all", "mine"]).optional(),
      }),
    )
    .handler(({ context, input }) => getQueue(context, input)),
  snooze: allowing("office")
    .writes.input(
      z.object({ key: requiredLine(100, "Say what to snooze"), days: wholeNumber(0, 90) }),
    )
    .handler(({ context, input }) => snooze(context, input.key, input.days)),
  listCalls: allowing("clients").reads.handler(({ context }) => listCallsAroundNow(context)),
  listAtRisk: allowing("clients").reads.handler(({ context }) => listClientsAtRisk(context)),
  getFigures: allowing("office").reads.handler(({ context }) => getFigures(context)),
  getChecklist: allowing("administration").reads.handler(({ context }) =>
    getLaunchChecklist(context),
  ),
  confirmLegalPages: allowing("administration").writes.handler(({ context }) =>
    confirmLegalPages(context),
  ),
  ...analyticsApi,
};
