import { data } from "react-router";
import { myClientPath } from "~/features/placements/model";
import { HandbookPage } from "~/features/workspace/ui/handbook/staff-pages";
import { orNull } from "../../or-null";
import { requireRole } from "../../require-role";
import type { Route } from "./+types/handbook";
import { LoadedMyClient } from "./my-client";

/** Only sets the page's status, which is 404 outside the assistant's placement or cover. */
export async function loader({ request, context, params: { clientId } }: Route.LoaderArgs) {
  requireRole("va", request, context);
  return data(null, (await orNull(context.api.placements.getMyClient({ clientId }))) ? 200 : 404);
}

// Within the portal the page asks for the client itself.
export const clientLoader = () => null;

export default function HandbookRoute({ params: { clientId } }: Route.ComponentProps) {
  return (
    <LoadedMyClient clientId={clientId}>
      {(name) => <HandbookPage {...{ clientId, name }} backTo={myClientPath(clientId)} />}
    </LoadedMyClient>
  );
}
