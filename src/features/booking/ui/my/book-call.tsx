import { ArrowRight } from "lucide-react";
import { useState } from "react";
import { href } from "react-router";
import { useClient } from "~/features/clients/ui/my/me";
import { api, type Output } from "~/platform/api/client";
import { formatZonedDateTime } from "~/platform/time/format";
import { FormError } from "~/ui/site/fields";
import { Note, Opening, Part } from "~/ui/site/my/pieces";
import { callMinutes, callPurposes, OWN_CALL_KIND, ownCallLimits } from "../../model";
import { type BookingRange, TimePicker } from "../guest/time-picker";
import { usePageChange } from "~/ui/hooks/use-page-change";
import { useTimeChoice } from "../guest/use-time-choice";

type Booking = Output<typeof api.booking.my.get>;

function Chooser({ range, onBooked }: { range: BookingRange; onBooked: () => void }) {
  const choice = useTimeChoice(useClient().timeZone);
  const { run, isBusy, problem } = usePageChange();

  async function book(start: Date) {
    const refusal = await run(() =>
      api.booking.my.book({ start: start.toISOString(), timeZone: choice.timeZone }),
    );
    if (refusal === "SLOT_TAKEN") choice.startOver();
    if (refusal === null) onBooked();
  }

  return (
    <section className="part card roomy book-call" aria-label="Choose a time">
      <h2>Choose a time</h2>
      <TimePicker
        range={range}
        choice={choice}
        loadSlots={(window) => api.booking.my.listSlots(window)}
      />
      <FormError>{problem}</FormError>
      <button
        type="button"
        className="btn"
        disabled={!choice.start || isBusy}
        onClick={() => choice.start && void book(choice.start)}
      >
        {choice.label ? `Book ${choice.label}` : "Book my call"}
        <ArrowRight />
      </button>
    </section>
  );
}

function Upcoming({ upcoming }: Pick<Booking, "upcoming">) {
  const { timeZone } = useClient();
  return (
    <div className="booked-calls">
      <Part title="Your check-ins">
        <ul className="rows">
          {upcoming.map(({ id, startsAt, path }) => (
            <li key={id}>
              <span className="stack" suppressHydrationWarning>
                {formatZonedDateTime(startsAt, timeZone)}
              </span>
              <a className="btn outline small" href={path}>
                Join or change
              </a>
            </li>
          ))}
        </ul>
      </Part>
    </div>
  );
}

export function BookCall({ range, upcoming }: Booking) {
  const [hasBooked, setBooked] = useState(false);
  const isFull = upcoming.length >= ownCallLimits.upcoming;
  const limit = `You can have ${ownCallLimits.upcoming} check-ins booked at a time.`;
  const length = `${callMinutes[OWN_CALL_KIND]} minutes${range?.hostName ? ` with ${range.hostName}` : ""}`;

  function showBooked() {
    setBooked(true);
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  if (!range && upcoming.length === 0) {
    return (
      <Opening
        label="Book a call"
        title={
          <>
            Start with <em>an assessment.</em>
          </>
        }
        lead="Check-ins are for clients with a plan or an assistant. To talk about starting, book a free assessment."
      >
        <div className="actions">
          <a className="btn" href={href("/book-assessment")}>
            Book an assessment <ArrowRight />
          </a>
        </div>
      </Opening>
    );
  }
  return (
    <>
      <Opening
        label="Book a call"
        title={
          <>
            {hasBooked ? "Your call is" : "Let’s"} <em>{hasBooked ? "booked." : "talk."}</em>
          </>
        }
        lead={
          hasBooked
            ? "A calendar invitation is on its way to you by email. You can reschedule or cancel here."
            : `${length}. ${callPurposes[OWN_CALL_KIND]} ${limit}`
        }
      >
        {isFull && !hasBooked && <Note>To choose another time, reschedule or cancel one.</Note>}
        {range && !range.firstStart && !isFull && !hasBooked && (
          <Note>
            No times are free right now. <a href={href("/contact")}>Send us a message</a>
          </Note>
        )}
      </Opening>
      {upcoming.length > 0 && <Upcoming upcoming={upcoming} />}
      {range?.firstStart && !isFull && !hasBooked && (
        <Chooser range={range} onBooked={showBooked} />
      )}
    </>
  );
}
