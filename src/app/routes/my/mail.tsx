import { MyMail } from "~/features/workspace/ui/unread-mail/my-mail";
import type { Route } from "./+types/mail";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your email choices");

export function loader({ context, request }: Route.LoaderArgs) {
  return orSignIn(request, context.api.my.unreadMail.get());
}

export default function MailRoute({ loaderData }: Route.ComponentProps) {
  return <MyMail {...loaderData} />;
}
