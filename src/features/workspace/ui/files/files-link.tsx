import type { ComponentProps } from "react";
import { href, Link, useLocation } from "react-router";
import { FREE_ROOM_ADVICE } from "../../files/model";
import "./files.css";

type FilesLinkProps = { clientId: string } & Omit<ComponentProps<typeof Link>, "to">;

/** Leads to the client's files in the portal that is open. */
export function FilesLink({ clientId, ...link }: FilesLinkProps) {
  const { pathname } = useLocation();
  const staffPage = pathname.startsWith(href("/va"))
    ? href("/va/clients/:clientId/files", { clientId })
    : href("/admin/crm/:clientId/files", { clientId });
  return <Link to={pathname.startsWith(href("/my")) ? href("/my/files") : staffPage} {...link} />;
}

type RefusalProps = { message: string; clientId: string | null };

/** The server's reason for not taking a file. One for lack of room leads to where room is made. */
export function UploadRefusal({ message, clientId }: RefusalProps) {
  return (
    <>
      {message}{" "}
      {clientId && message.includes(FREE_ROOM_ADVICE) && (
        <FilesLink clientId={clientId} className="file-room-link">
          Open Files
        </FilesLink>
      )}
    </>
  );
}
