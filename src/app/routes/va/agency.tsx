import { useQuery } from "@tanstack/react-query";
import { href } from "react-router";
import { ConversationPage } from "~/features/workspace/ui/inbox/conversation-page";
import { orpc } from "~/platform/api/queries";
import { Loaded } from "~/ui/states";

export default function VaAgencyRoute() {
  const query = useQuery(orpc.workspace.listMyConversations.queryOptions());
  const line = query.data?.find(({ clientId }) => !clientId);
  return (
    <Loaded query={{ ...query, data: line }} what="your messages">
      {({ threadId }) => (
        <ConversationPage
          threadId={threadId}
          title="The agency"
          subtitle="Only you and the agency’s admins can read this."
          back={{ to: href("/va/messages"), label: "Messages" }}
        />
      )}
    </Loaded>
  );
}
