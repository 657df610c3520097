import { lazy } from "react";
import type { Route } from "./+types/overview";
import { AtWork } from "./overview/at-work";
import { loadAccount, loadWork } from "./overview/load";
import { orSignIn, privateMeta } from "./page";
import { useReturnToTop } from "./use-return-to-top";

// With no Suspense around it, the server sends the page whole and the browser keeps it until this arrives.
const OnJourney = lazy(() => import("./overview/on-journey"));

export const meta = privateMeta("Client portal");

export async function loader({ context: { api }, request }: Route.LoaderArgs) {
  const { colleague } = await orSignIn(request, api.my.get());
  const [shared, account] = await orSignIn(
    request,
    Promise.all([loadWork(api), colleague ? null : loadAccount(api)]),
  );
  return { ...shared, account };
}

export default function OverviewRoute({ loaderData: page }: Route.ComponentProps) {
  const { account } = page;
  useReturnToTop(`${account?.journey.step} ${account?.journey.timeline?.chosenName}`);
  const isAtWork =
    !account || (account.journey.step === "working" && account.agreement?.state !== "paused");
  return isAtWork ? <AtWork {...page} /> : <OnJourney {...page} account={account} />;
}
