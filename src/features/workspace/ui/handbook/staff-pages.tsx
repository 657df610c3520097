// The handbook and the handover as pages of the staff portals, beneath the client's own.
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { buttonClass } from "~/ui/button";
import { Page, PageName } from "~/ui/page";
import { Handbook } from "./handbook";
import { Handover } from "./handover";

type PageProps = { clientId: string; name: string; backTo: string };

function BackToClient({ to }: { to: string }) {
  return (
    <Link to={to} className={buttonClass()}>
      <ArrowLeft /> Back to client
    </Link>
  );
}

export function HandbookPage({ clientId, name, backTo }: PageProps) {
  const [params] = useSearchParams();
  const opening = (
    <Page
      title={`${name}’s handbook`}
      name={name}
      subtitle="The client reads and edits it too."
      actions={<BackToClient to={backTo} />}
    >
      {null}
    </Page>
  );
  return (
    <>
      {params.get("procedure") && <PageName name={name} />}
      <Handbook key={clientId} side="workspace" clientId={clientId} opening={opening} />
    </>
  );
}

export function HandoverPage({
  clientId,
  name,
  backTo,
  reports,
}: PageProps & { reports: ReactNode }) {
  return (
    <Page
      title={`Handover: ${name}`}
      name={name}
      subtitle="What a stand-in or successor needs to know, as it stands today."
      actions={<BackToClient to={backTo} />}
    >
      <Handover key={clientId} clientId={clientId} reports={reports} />
    </Page>
  );
}
