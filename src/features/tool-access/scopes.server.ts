import { and, eq, isNull, not, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import {
  isActivePlacement,
  isPlacedDuring,
  isUpcomingOn,
  placementLastsUntil,
} from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { addDays } from "~/platform/time/dates";
import { BACK_WITHIN_DAYS } from "./model";
import { toolGrants } from "./tables.server";

type Pair = { clientId: SQLWrapper | string; assistantId: SQLWrapper };

function hasPlacement({ clientId, assistantId }: Pair, condition?: SQL): SQL {
  return sql`exists (select from ${placements} where ${and(
    eq(placements.clientId, clientId),
    eq(placements.assistantId, assistantId),
    condition,
  )})`;
}

/** The assistant has a placement or cover with the client that is running, paused or still to come. */
export function isPlacedFrom(pair: Pair, today: string, also?: SQL): SQL<boolean> {
  return sql`(${pair.assistantId} in (select ${assistants.id} from ${assistants} where ${isOnRoster})
    and ${hasPlacement(pair, and(isActivePlacement, placementLastsUntil(today), also))})`;
}

/**
 * The entry's assistant has no more use for the tool. A first day that is further off excuses only
 * an entry that was made ahead of it, and not one that is left over from earlier work.
 */
export function hasLeftOn(today: string): SQL<boolean> {
  const isHereOrAlmost = not(isUpcomingOn(addDays(today, BACK_WITHIN_DAYS)));
  const sinceLetIn = isPlacedDuring({ startsOn: toolGrants.sinceOn, endsOn: today });
  return sql`(not ${isPlacedFrom(toolGrants, today, isHereOrAlmost)}
    and (not ${isPlacedFrom(toolGrants, today)} or ${hasPlacement(toolGrants, sinceLetIn)}))`;
}

export const isOpenGrant = isNull(toolGrants.revokedAt);
export const isToRevokeOn = (today: string): SQL => sql`(${isOpenGrant} and ${hasLeftOn(today)})`;
