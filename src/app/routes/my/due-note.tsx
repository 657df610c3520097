import { Link } from "react-router";
import { myPagePath } from "~/features/clients/my-page/model";
import type { api, Output } from "~/platform/api/client";
import { formatPrice } from "~/platform/money";
import { Note } from "~/ui/site/my/pieces";

type Due = Output<typeof api.billing.my.getDue>;

function dueMessage({ feeCents, firstMonthCents, dueCents, isOverdue }: Due): string | null {
  if (isOverdue) return `An invoice is overdue. Your total due is ${formatPrice(dueCents)}.`;
  if (dueCents > 0) return `You have ${formatPrice(dueCents)} to pay.`;
  if (feeCents !== null) {
    return `Your onboarding fee of ${formatPrice(feeCents)} is due. It is refundable, and credited to your first month.`;
  }
  if (firstMonthCents === null) return null;
  return `Your first month is ${formatPrice(firstMonthCents)}. You can pay it now.`;
}

export function DueNote(due: Due) {
  const message = dueMessage(due);
  if (!message) return null;
  return (
    <Note tone={due.isOverdue ? "warn" : undefined}>
      {message} <Link to={myPagePath("billing")}>Go to billing</Link>
    </Note>
  );
}
