export { listAffected } from "./cover/queries.server";
export {
  changeTeamsOf,
  endPlacement,
  endTeam,
  listClientsOf,
  removePlacement,
} from "./team/end-placement.server";
export { holdAssistant, releaseHolds } from "./team/holds.server";
export { changeTeam, lockTeam } from "./team/settle-team.server";
export { previewTeam, previewTeams } from "./team/preview.server";
export { placeAssistant } from "./team/place-assistant.server";
export { hasOpenPlacement, listPlacements } from "./queries.server";
export { moveFirstDay, requireDayAhead } from "./team/assign-assistant.server";
export {
  currentPlacementsOf,
  lockClient,
  requireClientAccess,
  type SharerCtx,
} from "./client-access.server";
export { placementsRules } from "./client-data.server";
