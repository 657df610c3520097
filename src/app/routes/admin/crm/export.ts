import { Readable } from "node:stream";
import { isRefusal } from "~/platform/api/client";
import { requireRole } from "../../../require-role";
import type { Route } from "./+types/export";

/** The clients that the address's filters select or, with `refusedBy`, an import's refused rows. */
export async function loader({ request, context }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  const { refusedBy, ...filter } = Object.fromEntries(new URL(request.url).searchParams);
  const { imports } = context.api;
  try {
    const pieces = await (refusedBy
      ? imports.refusedRows({ id: refusedBy })
      : imports.exportClients(filter));
    const body = Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream;
    return new Response(body, {
      headers: {
        "content-type": "text/csv; charset=utf-8",
        "content-disposition": `attachment; filename="${refusedBy ? "refused-rows" : "clients"}.csv"`,
        "cache-control": "no-store",
      },
    });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return new Response(error.message, { status: error.status });
  }
}
