import { MessageList } from "~/features/site/ui/messages/message-list";
import { viewerZoneName } from "~/ui/local-time";
import { Page } from "~/ui/page";

export default function MessagesRoute() {
  return (
    <Page
      title="Messages"
      subtitle={`From your contact page, newest first. Times are in ${viewerZoneName()}.`}
    >
      <MessageList />
    </Page>
  );
}
