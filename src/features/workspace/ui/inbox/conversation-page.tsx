import type { ReactNode } from "react";
import { BackLink } from "~/ui/back-link";
import { Page } from "~/ui/page";
import { isOutOfReach } from "../controls/load-state";
import { Conversation } from "../conversation/conversation";
import { useThread } from "../conversation/use-thread";

type ConversationPageProps = {
  threadId: string;
  /** Left out, it is the name of the client or the assistant. */
  title?: string;
  /** Says who can read it. */
  subtitle: string;
  back: { to: string; label: string };
  actions?: ReactNode;
};

export function ConversationPage({ threadId, title, back, ...page }: ConversationPageProps) {
  const query = useThread("workspace", threadId);
  const name = isOutOfReach(query.error) ? undefined : query.data?.pages[0]?.about.name;
  return (
    <div className="grid max-w-200 grid-cols-1 gap-4">
      <BackLink to={back.to}>{back.label}</BackLink>
      <Page title={title ?? name ?? "Conversation"} {...(name && page)}>
        <Conversation side="workspace" threadId={threadId} />
      </Page>
    </div>
  );
}
