import pickerStyles from "~/features/booking/ui/my/book-call.css?url";
import { BookCall } from "~/features/booking/ui/my/book-call";
import type { Route } from "./+types/call";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Book a call");

export const links: Route.LinksFunction = () => [{ rel: "stylesheet", href: pickerStyles }];

export function loader({ context, request }: Route.LoaderArgs) {
  return orSignIn(request, context.api.booking.my.get());
}

export default function CallRoute({ loaderData }: Route.ComponentProps) {
  return <BookCall {...loaderData} />;
}
