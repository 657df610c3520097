import { findLive } from "~/features/agreements/index.server";
import { agreements } from "~/features/agreements/tables.server";
import { DomainError } from "~/platform/errors";
import { type ClientDataRule, followsClient } from "./rule.server";

const usual = followsClient(agreements);

export const agreementsRules: ClientDataRule[] = [
  {
    table: agreements,
    async merge(ctx, fromId, intoId) {
      if ((await findLive(ctx, fromId)) && (await findLive(ctx, intoId))) {
        throw new DomainError(
          "CONFLICT",
          "Both have a running agreement or an open offer, and a client can have only one. End or withdraw one of them first.",
        );
      }
      return usual.merge(ctx, fromId, intoId);
    },
    async erase(ctx, clientId) {
      if ((await findLive(ctx, clientId))?.status === "accepted") {
        throw new DomainError(
          "CONFLICT",
          "She has a running agreement. End it first; she can be erased once her last day has passed.",
        );
      }
      return usual.erase(ctx, clientId);
    },
  },
];
