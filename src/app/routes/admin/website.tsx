import { DocumentEditor } from "~/features/site/editing/ui/document-editor";
import { DocumentList } from "~/features/site/editing/ui/document-list";
import { editableKeys } from "~/features/site/editing/ui/labels";
import { RedirectsPanel } from "~/features/site/editing/ui/redirects-panel";
import { VisitsPanel } from "~/features/site/editing/ui/visits-panel";
import { SubscribersPanel } from "~/features/site/leads/ui/portal/subscribers-panel";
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
