import { z } from "zod";
import { adminProcedure } from "~/platform/api/procedures.server";
import { wholeNumber } from "~/platform/schemas";
import { getSourceReport } from "./source-report.server";

export const analyticsApi = {
  getSourceReport: adminProcedure
    .input(z.object({ days: wholeNumber(1, 365) }))
    .handler(({ context, input }) => getSourceReport(context, input.days)),
};
