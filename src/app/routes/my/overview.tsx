import { useClient } from "~/features/clients/ui/my/me";
import { Opening } from "~/ui/site/my/pieces";
import { privateMeta } from "./page";

export const meta = privateMeta("Your page");

export default function OverviewRoute() {
  return <Opening label="Your page" title={`Welcome, ${useClient().firstName}.`} />;
}
