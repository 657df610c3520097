import { orNull } from "../../../or-null";
import type { Route } from "./+types/subscription";

export async function loader({ params: { token }, context }: Route.LoaderArgs) {
  const file = await orNull(context.api.booking.calendar.readSubscription({ token }));
  if (!file) return new Response("There is no calendar at this address.", { status: 404 });
  return new Response(file, {
    headers: { "content-type": "text/calendar; charset=utf-8", "x-robots-tag": "noindex" },
  });
}
