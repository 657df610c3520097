import { href, redirect } from "react-router";
import { MyReports } from "~/features/reports/ui/my/my-reports";
import { errorCode } from "~/platform/api/client";
import { orNull } from "../../or-null";
import type { Route } from "./+types/reports";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your reports");

export async function loader({ context: { api }, request }: Route.LoaderArgs) {
  const cursor = new URL(request.url).searchParams.get("before");
  const daily = await orSignIn(request, orNull(api.reports.my.listDaily({ cursor })));
  if (!daily) throw redirect(href("/my/reports"));
  const periods = await api.reports.my.listPeriods().catch((error: unknown) => {
    // A colleague gets the daily reports only.
    if (errorCode(error) === "FORBIDDEN") return null;
    throw error;
  });
  return { daily, periods, isFirstPage: !cursor };
}

export default function ReportsRoute({ loaderData }: Route.ComponentProps) {
  return <MyReports {...loaderData} />;
}
