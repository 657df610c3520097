import type { api, Output } from "~/platform/api/client";
import { formatMoney, formatPrice } from "~/platform/money";
import { listOf } from "~/platform/text-rules";
import { addDays } from "~/platform/time/dates";
import { formatCalendarDate as day } from "~/platform/time/format";
import { Notice } from "~/ui/notice";
import type { ServiceChange } from "../../changes/schemas";

type Preview = Output<typeof api.service.preview>;

const hours = (minutes: number) =>
  `${(minutes / 60).toLocaleString("en-US", { maximumFractionDigits: 1 })} h`;

function accessAfter({ change, today, endsOn }: ChangePreviewProps, who: string): string {
  const staysPaused =
    change.kind === "take_back_resume" ||
    ((change.kind === "pause" || change.kind === "resume") &&
      (!change.resumesOn || change.resumesOn > (endsOn ?? change.resumesOn)));
  if (endsOn && staysPaused) {
    return `Access for ${who} does not come back after the pause, because service ends on ${day(endsOn)}.`;
  }
  switch (change.kind) {
    case "pause": {
      const until = change.resumesOn ? day(change.resumesOn) : "service resumes";
      return `No access for ${who} from ${day(change.startsOn)} until ${until}. The weekly hours stay reserved.`;
    }
    case "resume":
      return `Access for ${who} is restored on ${day(change.resumesOn)}.`;
    case "end":
      return change.lastDay < today
        ? `Access for ${who} ends now, and the weekly hours are released.`
        : `Access for ${who} ends after ${day(change.lastDay)}. The weekly hours are released on ${day(addDays(change.lastDay, 1))}.`;
    case "call_off":
      return `The placement of ${who} is canceled, and the weekly hours are released.`;
    case "take_back_resume":
      return `No access for ${who} until service resumes.`;
    case "take_back_pause":
      return `Access for ${who} continues.`;
    case "take_back_end":
      return `Access for ${who} continues. If ending service canceled a stand-in or a replacement, arrange it again.`;
  }
}

function Shift({ from, to }: { from: string; to: string }) {
  return (
    <td className="py-1.5 pl-3 text-right whitespace-nowrap tabular-nums">
      <small className="max-sm:block">
        <span className="sr-only">was </span>
        <s>{from}</s>
      </small>{" "}
      <b>{to}</b>
    </td>
  );
}

function Periods({ periods }: Pick<Preview, "periods">) {
  return (
    <table className="w-full text-left">
      <thead className="text-sm text-ink-muted **:font-normal">
        <tr>
          <th>Month starting</th>
          <th className="text-right">Hours</th>
          <th className="text-right">Price</th>
        </tr>
      </thead>
      <tbody>
        {periods.map(({ startsOn, before, after }) => (
          <tr key={startsOn} className="border-t">
            <th scope="row" className="py-1.5 font-medium">
              {day(startsOn)}
            </th>
            <Shift from={hours(before.includedMinutes)} to={hours(after.includedMinutes)} />
            <Shift from={formatMoney(before.priceCents)} to={formatMoney(after.priceCents)} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type ChangePreviewProps = {
  preview: Preview;
  change: ServiceChange;
  today: string;
  endsOn: string | null;
};

export function ChangePreview(props: ChangePreviewProps) {
  const { preview } = props;
  const { periods, later, strandedMinutes, addedOverMinutes, assistantNames } = preview;
  const who = listOf(assistantNames);
  return (
    <>
      <section aria-label="Preview of this change" className="grid gap-2 rounded-md bg-paper p-3">
        {periods.length > 0 && <Periods periods={periods} />}
        <p>
          {periods.length > 0 ? "After that" : `From ${day(later.from)}`}, the client pays{" "}
          <b>{later.afterCents > 0 ? `${formatPrice(later.afterCents)} a month` : "nothing"}</b>
          {later.afterCents === later.beforeCents && ", as before"}.
        </p>
        <p>{who ? accessAfter(props, who) : "The client has no assistant right now."}</p>
      </section>
      {preview.calledOff.map(({ name, startsOn, isStandIn }) => (
        <Notice key={name + startsOn} tone="warning">
          {name} is scheduled to start {isStandIn && "as a stand-in "}on {day(startsOn)}. That
          placement is canceled immediately, and is not restored if you later cancel the planned
          end.
        </Notice>
      ))}
      {addedOverMinutes > 0 && (
        <Notice tone="warning">
          With fewer hours included, {hours(addedOverMinutes)} already logged become extra hours:{" "}
          {formatMoney(preview.addedOverageCents)}.
        </Notice>
      )}
      {strandedMinutes > 0 && (
        <Notice tone="warning">
          {hours(strandedMinutes)} are logged on days that the client would no longer pay for. The
          assistant is still paid for them, and they show as unbilled.
        </Notice>
      )}
    </>
  );
}
