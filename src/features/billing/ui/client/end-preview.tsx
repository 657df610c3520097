import { useQuery } from "@tanstack/react-query";
import { formatHours } from "~/features/hours/duration";
import { orpc } from "~/platform/api/queries";
import { formatMoney } from "~/platform/money";
import { Loaded } from "~/ui/states";
import { LineList } from "../ledger/line-list";

function outcomeOf(totalCents: number, refundCents: number): string {
  if (totalCents > 0) return `${formatMoney(totalCents)} is still to be billed.`;
  if (totalCents === 0) return "Nothing more is billed, and nothing is refunded.";
  if (refundCents === 0) return `${formatMoney(-totalCents)} comes off what she owes.`;
  return `You will owe her a refund of ${formatMoney(refundCents)}, which Billing will ask you to send.`;
}

/** What ending on that day does to her bill. */
export function EndPreview(input: { clientId: string; endsOn: string }) {
  const { clientId, endsOn } = input;
  const query = useQuery(orpc.billing.previewEnd.queryOptions({ input: { clientId, endsOn } }));
  return (
    <Loaded query={query} what="her last invoice">
      {({ lines, totalCents, refundCents, pendingMinutes, isPaidElsewhere }) => (
        <div className="grid gap-2">
          <p className="font-semibold">{outcomeOf(totalCents, refundCents)}</p>
          <LineList lines={lines} />
          {pendingMinutes > 0 && (
            <small>
              {formatHours(pendingMinutes)} are not approved yet, and may add extra hours.
            </small>
          )}
          {isPaidElsewhere && (
            <small>
              She paid for later days before you moved in. Settle those in your old books.
            </small>
          )}
        </div>
      )}
    </Loaded>
  );
}
