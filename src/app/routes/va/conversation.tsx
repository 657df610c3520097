import { href, Link } from "react-router";
import { myClientPath } from "~/features/placements/model";
import { ConversationPage } from "~/features/workspace/ui/inbox/conversation-page";
import { buttonClass } from "~/ui/button";
import type { Route } from "./+types/conversation";

export default function VaConversationRoute({ params: { clientId } }: Route.ComponentProps) {
  return (
    <ConversationPage
      threadId={clientId}
      subtitle="For what is not a task. The client and the agency can read it."
      back={{ to: href("/va/messages"), label: "Messages" }}
      actions={
        <Link to={myClientPath(clientId)} className={buttonClass()}>
          Open client
        </Link>
      }
    />
  );
}
