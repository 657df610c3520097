import type { RouteConfigEntry } from "@react-router/dev/routes";

/** One area's routes, by the frame that they stand in. Paths in `settings` are relative to it. */
export type AreaRoutes = Partial<
  Record<"standalone" | "entry" | "admin" | "settings" | "va", RouteConfigEntry[]>
>;
