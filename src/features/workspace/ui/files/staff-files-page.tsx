import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { Page } from "~/ui/page";
import { Panel } from "~/ui/panel";
import { LoadedRecord } from "~/ui/record-states";
import { FileList } from "./file-list";

type StaffFilesProps = {
  clientId: string;
  clientPath: string;
  /** Where to go when there is no such client. */
  back: { to: string; label: string };
};

export function StaffFilesPage({ clientId, clientPath, back }: StaffFilesProps) {
  const query = useQuery(orpc.workspace.tasks.list.queryOptions({ input: { clientId } }));
  return (
    <LoadedRecord query={query} kind="client" back={back}>
      {({ client }) => (
        <Page
          title="Files"
          name={client.name}
          subtitle={client.name}
          actions={
            <Link to={clientPath} className={buttonClass()}>
              <ArrowLeft /> Back to client
            </Link>
          }
        >
          <Panel className="max-w-[854px] p-4">
            <FileList side="workspace" clientId={clientId} />
          </Panel>
        </Page>
      )}
    </LoadedRecord>
  );
}
