import { data } from "react-router";
import { PlainThankYou, ThankYou } from "~/features/booking/ui/guest/thank-you";
import { orNull } from "../../../or-null";
import { pageTitle } from "../../../page-title";
import type { Route } from "./+types/thank-you";

export const meta: Route.MetaFunction = ({ matches }) => [
  pageTitle("Thank you", matches),
  { name: "robots", content: "noindex" },
];

export async function loader({ request, context }: Route.LoaderArgs) {
  const token = new URL(request.url).searchParams.get("ref");
  if (!token) return { confirmation: null, isBrokenLink: false };

  const found = await orNull(context.api.booking.assessments.getConfirmation({ token }));
  return data(
    { confirmation: found && { ...found, token }, isBrokenLink: !found },
    found ? 200 : 404,
  );
}

export default function ThankYouRoute({ loaderData }: Route.ComponentProps) {
  const { confirmation, isBrokenLink } = loaderData;
  return confirmation ? (
    <ThankYou confirmation={confirmation} />
  ) : (
    <PlainThankYou isBrokenLink={isBrokenLink} />
  );
}
