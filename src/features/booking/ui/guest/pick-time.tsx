import { ArrowRight } from "lucide-react";
import { api } from "~/platform/api/client";
import { FormError } from "~/ui/site/fields";
import { type CallKind, callKindLabels, callMinutes, callNoun, callPurposes } from "../../model";
import { type BookingRange, TimePicker } from "./time-picker";
import { usePageChange } from "~/ui/hooks/use-page-change";
import { useTimeChoice } from "./use-time-choice";

type PickTimeProps = {
  token: string;
  kind: CallKind;
  range: BookingRange & { hostName: string | null };
};

/** The page behind an emailed booking link. After booking, its loader redirects to the call. */
export function PickTime({ token, kind, range }: PickTimeProps) {
  const choice = useTimeChoice();
  const { run, isBusy, problem } = usePageChange();

  async function book(start: Date) {
    const refusal = await run(() =>
      api.booking.links.book({ token, start: start.toISOString(), timeZone: choice.timeZone }),
    );
    if (refusal === "SLOT_TAKEN") choice.startOver();
  }

  return (
    <>
      <div className="book-head">
        <h1>
          Pick a time for <em>your {callNoun(kind)}</em>
        </h1>
      </div>
      <div className="after-booking manage">
        <section className="card call-card" aria-label="About the call">
          <p className="label">{callKindLabels[kind]}</p>
          <p className="serif">
            {callMinutes[kind]} minutes{range.hostName && ` with ${range.hostName}`}
          </p>
          <p>{callPurposes[kind]}</p>
        </section>
        <section className="card sheet single">
          <div>
            <h2>Choose a time</h2>
            <TimePicker
              range={range}
              choice={choice}
              loadSlots={(window) => api.booking.links.listSlots({ token, window })}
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
          </div>
        </section>
      </div>
    </>
  );
}
