import { DocumentEditor } from "~/features/site/ui/editing/document-editor";
import { DocumentList } from "~/features/site/ui/editing/document-list";
import { editableKeys } from "~/features/site/ui/editing/labels";
import { RedirectsPanel } from "~/features/site/ui/editing/redirects-panel";
import { VisitsPanel } from "~/features/site/ui/editing/visits-panel";
import { SubscribersPanel } from "~/features/site/ui/messages/subscribers-panel";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Columns } from "~/ui/panel";

export default function SiteSettingsRoute() {
  const [editing] = useUrlParam("edit", editableKeys);
  if (editing) return <DocumentEditor documentKey={editing} />;

  return (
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
  );
}
