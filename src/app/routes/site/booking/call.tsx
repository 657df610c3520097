import { data, href } from "react-router";
import { ManageCall } from "~/features/booking/ui/guest/manage-call";
import { orNull } from "../../../or-null";
import { pageTitle } from "../../../page-title";
import type { Route } from "./+types/call";

export const meta: Route.MetaFunction = ({ matches }) => [
  pageTitle("Your call", matches),
  { name: "robots", content: "noindex" },
];

export async function loader({ params: { token }, context }: Route.LoaderArgs) {
  const found = await orNull(context.api.booking.guestCall.get({ token }));
  return data({ found }, found ? 200 : 404);
}

export default function CallRoute({ loaderData: { found } }: Route.ComponentProps) {
  if (found) return <ManageCall {...found} />;
  return (
    <div className="after-booking plain">
      <div>
        <h1>
          We couldn’t find <em>that call.</em>
        </h1>
        <p className="lead">
          The link may have been cut short. Try the button in your email again.
        </p>
        <div className="actions">
          <a className="btn" href={href("/book-assessment")}>
            Book Your Free Assessment
          </a>
        </div>
      </div>
    </div>
  );
}
