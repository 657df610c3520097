import { sendDownload } from "../../../download";
import type { Route } from "./+types/calendar-file";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "anyone", async () => {
    const calendar = await args.context.api.booking.guestCall.getCalendarFile({
      token: args.params.token,
    });
    return new File([calendar], "call.ics", { type: "text/calendar; charset=utf-8" });
  });
}
