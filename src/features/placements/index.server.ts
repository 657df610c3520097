export { listAffected } from "./cover/queries.server";
export { removePlacement } from "./team/remove-placement.server";
export { endPlacement, endPlacementsOn } from "./team/end-placement.server";
export { holdAssistant, releaseHolds } from "./team/holds.server";
export { lockTeam } from "./team/lock-team.server";
export { placeAssistant } from "./team/place-assistant.server";
export { hasOpenPlacement, listPlacedAssistants, listPlacements } from "./queries.server";
export { assignAssistant, moveFirstDay, requireDayAhead } from "./team/assign-assistant.server";
export {
  currentPlacementsOf,
  lockClient,
  requireClientAccess,
  type SharerCtx,
} from "./client-access.server";
export { placementsRules } from "./client-data.server";
