import { csvFile } from "~/platform/write-csv";
import { sendDownload } from "../../download";
import type { Route } from "./+types/mailing-list";

/** Everyone who has agreed to marketing email, each with the link that such an email must carry. */
export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", async () => {
    const rows = [
      ["Email", "First name", "Last name", "Agreed at", "Agreed to", "Unsubscribe link"],
    ];
    let cursor: string | null = null;
    do {
      const page = await args.context.api.site.listSubscribers({
        cursor,
        size: 1000,
        isExport: true,
      });
      for (const { email, firstName, lastName, givenAt, wording, unsubscribeUrl } of page.items) {
        rows.push([email, firstName, lastName, givenAt.toISOString(), wording, unsubscribeUrl]);
      }
      cursor = page.nextCursor;
    } while (cursor);
    return csvFile("mailing-list.csv", rows);
  });
}
