import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { laterOf } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { findCurrentAgreement } from "./current-agreement.server";
import { loadAcceptedAgreements } from "./load-agreements.server";
import { agreements } from "./tables.server";

const usual = followsClient(agreements);

/** Time belongs to a client and a day, so two agreements on one day would each count and bill it. */
async function refuseOverlap(ctx: Ctx, clientId: string, otherId: string) {
  const others = await loadAcceptedAgreements(ctx, otherId);
  for (const one of await loadAcceptedAgreements(ctx, clientId)) {
    for (const other of others) {
      const day = laterOf(one.startsOn, other.startsOn);
      if ([one, other].some(({ endsOn }) => endsOn && endsOn < day)) continue;
      throw new DomainError(
        "CONFLICT",
        `Both clients had an agreement on ${formatCalendarDate(day)}, so merging them would count the same hours twice. Keep them separate, and archive one.`,
      );
    }
  }
}

export const agreementsRules: ClientDataRule[] = [
  {
    table: agreements,
    async merge(ctx, fromId, intoId) {
      if ((await findCurrentAgreement(ctx, fromId)) && (await findCurrentAgreement(ctx, intoId))) {
        throw new DomainError(
          "CONFLICT",
          "Both clients have a running agreement or an open offer, and a client can have only one. End or withdraw one of them first.",
        );
      }
      await refuseOverlap(ctx, fromId, intoId);
      return usual.merge(ctx, fromId, intoId);
    },
    async erase(ctx, clientId) {
      if ((await findCurrentAgreement(ctx, clientId))?.status === "accepted") {
        throw new DomainError(
          "CONFLICT",
          "This client has a running agreement. End it first. You can erase the client after the last day of service.",
        );
      }
      return usual.erase(ctx, clientId);
    },
  },
];
