import { href } from "react-router";
import { StaffFilesPage } from "~/features/workspace/ui/files/staff-files-page";
import type { Route } from "./+types/client-files";

export default function ClientFilesRoute({ params: { clientId } }: Route.ComponentProps) {
  return (
    <StaffFilesPage
      clientId={clientId}
      clientPath={href("/va/clients/:clientId", { clientId })}
      back={{ to: href("/va/clients"), label: "Back to My Clients" }}
    />
  );
}
