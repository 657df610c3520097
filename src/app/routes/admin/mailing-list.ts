import { BYTE_ORDER_MARK, csvLine } from "~/platform/write-csv";
import { requireRole } from "../../require-role";
import type { Route } from "./+types/mailing-list";

/** Everyone who has agreed to marketing mail, each with the link that a mailing must carry. */
export async function loader({ request, context }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  let csv =
    BYTE_ORDER_MARK +
    csvLine(["Email", "First name", "Last name", "Agreed at", "Agreed to", "Unsubscribe link"]);
  let cursor: string | null = null;
  do {
    const page = await context.api.site.listSubscribers({ cursor, size: 1000, isExport: true });
    for (const { email, firstName, lastName, givenAt, wording, unsubscribeUrl } of page.items) {
      csv += csvLine([email, firstName, lastName, givenAt.toISOString(), wording, unsubscribeUrl]);
    }
    cursor = page.nextCursor;
  } while (cursor);

  return new Response(csv, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": 'attachment; filename="mailing-list.csv"',
    },
  });
}
