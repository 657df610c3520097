import { orNull } from "../../../or-null";
import type { Route } from "./+types/calendar-file";

export async function loader({ params: { token }, context }: Route.LoaderArgs) {
  const file = await orNull(context.api.booking.guestCall.getCalendarFile({ token }));
  if (!file) return new Response("We couldn’t find that call.", { status: 404 });
  return new Response(file, {
    headers: {
      "content-type": "text/calendar; charset=utf-8",
      "content-disposition": 'attachment; filename="call.ics"',
    },
  });
}
