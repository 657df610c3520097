import { Link } from "react-router";
import { formatHours } from "~/features/hours/duration";
import { clientHoursPath } from "~/features/hours/model";
import { api, type Output } from "~/platform/api/client";
import { formatRange } from "../../monthly/items";
import { ActionButton } from "./action-button";
import { LineList } from "./line-list";

type Next = Omit<Output<typeof api.billing.listUpcoming>["items"][number], "clientName">;

/** An invoice that is still to come, while the owner can still approve or waive its extra hours. */
export function NextInvoice({ next }: { next: Next }) {
  const { agreementId, clientId, lines, extraHours, pendingMinutes } = next;
  return (
    <div className="grid gap-2">
      {pendingMinutes > 0 && (
        <small>
          <Link
            to={clientHoursPath(clientId)}
            className="font-semibold text-accent underline underline-offset-3"
          >
            {formatHours(pendingMinutes)} awaiting approval.
          </Link>{" "}
          Only approved time is billed.
        </small>
      )}
      <LineList lines={lines} />
      {extraHours.map(({ isWaived, overMinutes, pendingOverMinutes, ...period }) => (
        <div
          key={period.startsOn}
          className="flex flex-wrap items-center justify-between gap-2 rounded-md bg-paper px-3 py-2"
        >
          <span>
            {formatHours(overMinutes + pendingOverMinutes)} over in {formatRange(period)}
            {pendingOverMinutes > 0 && ", if all logged time is approved"}
            {isWaived && <b>: waived</b>}
          </span>
          <ActionButton
            run={() =>
              api.billing.waiveOverage({
                agreementId,
                periodStartsOn: period.startsOn,
                isWaived: !isWaived,
              })
            }
            done={isWaived ? "These extra hours will be billed" : "These extra hours are waived"}
          >
            {isWaived ? "Undo waiver" : "Waive"}
          </ActionButton>
        </div>
      ))}
    </div>
  );
}
