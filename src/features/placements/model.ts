/** A held placement reserves her hours for a client who has not chosen yet. */
export const placementStatuses = ["held", "active", "ended"] as const;
export type PlacementStatus = (typeof placementStatuses)[number];
