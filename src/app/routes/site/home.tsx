import { useAgency } from "~/features/settings/use-agency";

export default function HomeRoute() {
  return <h1>{useAgency().name}</h1>;
}
