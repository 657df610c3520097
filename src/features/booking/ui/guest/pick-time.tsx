import { api } from "~/platform/api/client";
import { type CallKind, callKindLabels, callMinutes, callNoun, callPurposes } from "../../model";
import { BookTime } from "./book-time";
import type { BookingRange } from "./time-picker";

type PickTimeProps = {
  token: string;
  kind: CallKind;
  range: BookingRange & { hostName: string | null };
};

/** The page behind an emailed booking link. After booking, its loader redirects to the call. */
export function PickTime({ token, kind, range }: PickTimeProps) {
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
            <BookTime
              range={range}
              loadSlots={(window) => api.booking.links.listSlots({ token, window })}
              book={(time) => api.booking.links.book({ token, ...time })}
            />
          </div>
        </section>
      </div>
    </>
  );
}
