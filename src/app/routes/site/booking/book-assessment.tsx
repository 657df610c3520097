import { useEffect, useMemo } from "react";
import { callMinutes } from "~/features/booking/model";
import { BookingForm } from "~/features/booking/ui/guest/booking-form";
import { EarlierCall } from "~/features/booking/ui/guest/earlier-call";
import { captureAttribution, readAttribution } from "~/features/site/attribution";
import { readBlueprintPrefill } from "~/features/site/blueprint-prefill";
import { readLastBooking, rememberBooking } from "~/features/site/last-booking";
import { BOOKING_PATH } from "~/features/site/pages";
import { initials } from "~/platform/text-rules";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { fixedPageData, pageMeta } from "../page";
import type { Route } from "./+types/book-assessment";

const lead =
  "Thirty minutes on your goals, your bottlenecks and who could take them off your desk.";

export const meta: Route.MetaFunction = pageMeta;

export async function loader({ context }: Route.LoaderArgs) {
  const searchListing = { pageTitle: "Book your free assessment", description: lead };
  return {
    ...fixedPageData(context, BOOKING_PATH, searchListing),
    range: await context.api.booking.availability.getBookingRange(),
  };
}

export default function BookAssessmentRoute({ loaderData: { range } }: Route.ComponentProps) {
  const isHydrated = useHydrated();
  const prefill = useMemo(() => (isHydrated ? readBlueprintPrefill() : null), [isHydrated]);
  const lastBooking = useMemo(() => (isHydrated ? readLastBooking() : null), [isHydrated]);
  useEffect(() => void captureAttribution(), []);

  return (
    <>
      <div className="book-head">
        <div>
          <h1>
            Book your <em>free assessment</em>
          </h1>
          <p className="lead">{lead}</p>
        </div>
        {range.hostName && (
          <div className="row">
            <span className="avatar" aria-hidden>
              {initials(range.hostName)}
            </span>
            <span className="stack">
              <b>With {range.hostName}</b>
              <small>Your host · {callMinutes.assessment}-minute call</small>
            </span>
          </div>
        )}
      </div>
      {lastBooking && <EarlierCall token={lastBooking} />}
      <BookingForm
        range={range}
        prefill={prefill}
        readAttribution={readAttribution}
        onBooked={rememberBooking}
      />
    </>
  );
}
