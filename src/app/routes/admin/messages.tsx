import { Page } from "~/ui/page";

export default function MessagesRoute() {
  return <Page title="Messages">{null}</Page>;
}
