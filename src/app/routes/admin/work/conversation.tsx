import { href, Link } from "react-router";
import { clientWorkPath } from "~/features/workspace/model";
import { ConversationPage } from "~/features/workspace/ui/inbox/conversation-page";
import { buttonClass } from "~/ui/button";
import type { Route } from "./+types/conversation";

export default function ConversationRoute({ params: { clientId } }: Route.ComponentProps) {
  return (
    <ConversationPage
      threadId={clientId}
      subtitle="For what is not a task. The client and the client’s assistants can read it."
      back={{ to: href("/admin/work"), label: "Work" }}
      actions={
        <Link to={clientWorkPath(clientId)} className={buttonClass()}>
          Open client
        </Link>
      }
    />
  );
}
