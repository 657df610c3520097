import { DocumentEditor } from "~/features/site/ui/editing/document-editor";
import { DocumentList } from "~/features/site/ui/editing/document-list";
import { editableKeys } from "~/features/site/ui/editing/labels";
import { RedirectsPanel } from "~/features/site/ui/editing/redirects-panel";
import { VisitsPanel } from "~/features/site/ui/editing/visits-panel";
import { SubscribersPanel } from "~/features/site/ui/messages/subscribers-panel";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";

export default function WebsiteRoute() {
  const [editing] = useUrlParam("edit", editableKeys);
  return (
    <Page title="Website" subtitle="Edit what visitors see on your public pages.">
      {editing ? (
        <DocumentEditor documentKey={editing} />
      ) : (
        <Columns
          aside={
            <>
              <VisitsPanel />
              <SubscribersPanel />
            </>
          }
        >
          <DocumentList />
          <RedirectsPanel />
        </Columns>
      )}
    </Page>
  );
}
