import type { Ctx } from "~/platform/context.server";

/** Goes on to the others when one fails, and gives the number that did. */
export async function forEachOf<Row>(ctx: Ctx, rows: Row[], work: (row: Row) => Promise<unknown>) {
  let failures = 0;
  for (const row of rows) {
    await work(row).catch((err: unknown) => {
      failures++;
      ctx.log.error({ err }, "A step of billing failed, and will be tried again");
    });
  }
  return failures;
}
