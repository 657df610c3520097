import { data } from "react-router";
import { scores } from "~/features/placements/check-ins/model";
import { CheckInByLink } from "~/features/placements/ui/my/check-in";
import { orNull } from "../../or-null";
import type { Route } from "./+types/check-in";
import { privateMeta } from "./page";

export const meta = privateMeta("Check-in");

export async function loader({ context, params: { token }, request }: Route.LoaderArgs) {
  const checkIn = await orNull(context.api.checkIns.getByLink({ token }));
  const tapped = Number(new URL(request.url).searchParams.get("score"));
  const score = scores.find((one) => one === tapped);
  return data({ token, score, checkIn }, checkIn ? 200 : 404);
}

export default function CheckInRoute({ loaderData }: Route.ComponentProps) {
  return <CheckInByLink {...loaderData} />;
}
