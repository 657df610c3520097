import { useRouteLoaderData } from "react-router";
import type { AgencyProfile } from "../../model";

/** The agency's name, zone and addresses, which every page is sent with. */
export function useAgency(): AgencyProfile {
  const root = useRouteLoaderData<{ agency: AgencyProfile }>("root");
  if (!root) throw new Error("The agency's profile did not load.");
  return root.agency;
}
