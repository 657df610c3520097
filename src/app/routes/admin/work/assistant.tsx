import { href, Link } from "react-router";
import { ConversationPage } from "~/features/workspace/ui/inbox/conversation-page";
import { buttonClass } from "~/ui/button";
import type { Route } from "./+types/assistant";

export default function AssistantLineRoute({ params: { assistantId } }: Route.ComponentProps) {
  return (
    <ConversationPage
      threadId={assistantId}
      subtitle="Only this assistant and the agency’s admins can read this."
      back={{ to: href("/admin/work"), label: "Work" }}
      actions={
        <Link to={href("/admin/vas/:vaId", { vaId: assistantId })} className={buttonClass()}>
          Open VA
        </Link>
      }
    />
  );
}
