import { revokeTokens } from "~/features/clients/index.server";
import { clientTokens } from "~/features/clients/my-page/tables.server";
import { checkIns } from "~/features/placements/check-ins/tables.server";
import { covers } from "~/features/placements/cover/tables.server";
import { type ClientDataRule, followsClient } from "./rule.server";

export const myRules: ClientDataRule[] = [
  {
    ...followsClient(clientTokens),
    // Whoever could open one record must not thereby come to see the other.
    merge: (ctx, fromId, intoId) => revokeTokens(ctx, [fromId, intoId]),
    exported: (tokens) => tokens.map(({ kind, created_at }) => ({ kind, created_at })),
  },
  {
    ...followsClient(checkIns),
    exported: (asked) => asked.map(({ asked_at, rating_id }) => ({ asked_at, rating_id })),
  },
  followsClient(covers),
];
