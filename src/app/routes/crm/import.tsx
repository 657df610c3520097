import { Page } from "~/ui/page";

export default function ImportRoute() {
  return <Page title="Import clients">{null}</Page>;
}
