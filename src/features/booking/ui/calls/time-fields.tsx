import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import { dateIn, formatTime, zoneName } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import type { CallKind } from "../../model";

/** A date and a time in the viewer's zone, as their inputs hold them. Either may be empty. */
export type LocalStart = { date: string; time: string };

export function toLocalStart(at: Date): LocalStart {
  return { date: dateIn(at, viewerZone()), time: at.toTimeString().slice(0, 5) };
}

export function toInstant({ date, time }: LocalStart): Date | null {
  const at = new Date(`${date}T${time}`);
  // While it is being typed, the year passes through 0002 and 0020.
  return time && at.getFullYear() >= 2000 && at.getFullYear() < 2999 ? at : null;
}

type TimeFieldsProps = {
  hostId: string;
  /** The call that is being moved. */
  movingId?: string;
  /** Of a new call, whose length decides which times are free. */
  kind?: CallKind;
  guestTimeZone?: string;
  value: LocalStart;
  error?: string;
  onChange: (value: LocalStart) => void;
};

function FreeTimes({
  dayStart,
  hostId,
  movingId,
  kind,
  value,
  onChange,
}: TimeFieldsProps & { dayStart: Date }) {
  const dayEnd = new Date(dayStart.getFullYear(), dayStart.getMonth(), dayStart.getDate() + 1);
  const query = useQuery(
    orpc.booking.calls.listSlots.queryOptions({
      input: { from: dayStart.toISOString(), to: dayEnd.toISOString(), hostId, movingId, kind },
      staleTime: 0,
    }),
  );
  const chosen = toInstant(value)?.getTime();

  return (
    <Loaded query={query} what="the free times">
      {(slots) => (
        <>
          <div
            role="group"
            aria-label="Free times"
            className="grid grid-cols-3 gap-1.5 sm:grid-cols-4"
          >
            {slots.length === 0 && (
              <small className="col-span-full">
                No free times that day. Choose another day, or enter a time yourself.
              </small>
            )}
            {slots.map(({ start }) => (
              <Button
                key={start.getTime()}
                variant={start.getTime() === chosen ? "primary" : "plain"}
                aria-pressed={start.getTime() === chosen}
                onClick={() => onChange(toLocalStart(start))}
              >
                {formatTime(start, viewerZone())}
              </Button>
            ))}
          </div>
          {chosen && !slots.some(({ start }) => start.getTime() === chosen) && (
            <Notice tone="warning">
              Clients are not offered this time, so check the host’s hours and calendar. You can
              still book it unless it overlaps another call.
            </Notice>
          )}
        </>
      )}
    </Loaded>
  );
}

export function TimeFields(props: TimeFieldsProps) {
  const { guestTimeZone, value, error, onChange } = props;
  const dayStart = toInstant({ date: value.date, time: "00:00" });
  const start = toInstant(value);
  const clientTime =
    start && guestTimeZone && formatTime(start, guestTimeZone) !== formatTime(start, viewerZone())
      ? `${formatTime(start, guestTimeZone)} for the client (${zoneName(guestTimeZone, start)})`
      : null;

  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <Field label="Date" hint={`Times are in ${viewerZoneName()}.`}>
          <Input
            type="date"
            value={value.date}
            onChange={(event) => onChange({ ...value, date: event.target.value })}
          />
        </Field>
        <Field label="Time" hint={clientTime} error={error}>
          <Input
            type="time"
            value={value.time}
            onChange={(event) => onChange({ ...value, time: event.target.value })}
          />
        </Field>
      </div>
      {dayStart && <FreeTimes {...props} dayStart={dayStart} />}
    </>
  );
}
