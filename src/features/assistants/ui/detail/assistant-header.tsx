import { useMutation } from "@tanstack/react-query";
import { ArrowLeft, ChevronDown, Mail, MessageSquare } from "lucide-react";
import { useState } from "react";
import { href, Link } from "react-router";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Avatar } from "~/ui/avatar";
import { Button, buttonClass, iconButtonClass } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { mailtoHref } from "~/ui/external-link";
import { useNow } from "~/ui/hooks/use-now";
import { LocalDate } from "~/ui/local-time";
import { Menu, MenuItem } from "~/ui/menu";
import { Notice } from "~/ui/notice";
import { PageActions, PageName } from "~/ui/page";
import { assistantStatusLabels, photoPath } from "../../model";
import { CertifiedBadge, StatusBadge } from "../roster/badges";
import { InvitationLink } from "../roster/invite";
import { InactiveDialog } from "./inactive-dialog";
import type { AssistantProps } from "./record";

function Actions({ assistant: { id, name, status } }: AssistantProps) {
  const [isConfirming, setConfirming] = useState(false);
  const change = useMutation(
    orpc.assistants.setStatus.mutationOptions({
      scope: { id },
      onSuccess() {
        toast.success("Status updated");
        setConfirming(false);
      },
      onError: () => toast.error("Failed to update status"),
    }),
  );

  return (
    <PageActions>
      <Link
        to={href("/admin/work/assistants/:assistantId", { assistantId: id })}
        className={buttonClass()}
      >
        <MessageSquare /> Message
      </Link>
      {(["available", "busy"] as const).map((choice) => (
        <Button
          key={choice}
          variant={status === choice ? "primary" : "plain"}
          aria-pressed={status === choice}
          onClick={() => change.mutate({ id, status: choice })}
        >
          {assistantStatusLabels[choice]}
        </Button>
      ))}
      <Menu
        trigger={
          <Button>
            Other status <ChevronDown />
          </Button>
        }
      >
        {(["training", "on_leave", "inactive"] as const).map((choice) => (
          <MenuItem
            key={choice}
            disabled={status === choice}
            onSelect={() =>
              choice === "inactive" ? setConfirming(true) : change.mutate({ id, status: choice })
            }
          >
            {assistantStatusLabels[choice]}
          </MenuItem>
        ))}
      </Menu>
      {isConfirming && (
        <InactiveDialog
          assistant={{ id, name }}
          isBusy={change.isPending}
          onConfirm={() => change.mutate({ id, status: "inactive" })}
          onClose={() => setConfirming(false)}
        />
      )}
    </PageActions>
  );
}

function InvitationNotice({ assistant: { id, name, invitedUntil } }: AssistantProps) {
  const isInvitationValid = (invitedUntil ?? 0) > useNow();
  const send = useMutation(
    orpc.assistants.sendInvitation.mutationOptions({
      onError: (error) => toast.error(errorMessage(error)),
    }),
  );
  return (
    <Notice tone="info">
      {name} has not set a password yet.{" "}
      {invitedUntil && (
        <>
          The invitation {isInvitationValid ? "works until" : "expired on"}{" "}
          <LocalDate at={invitedUntil} />.{" "}
        </>
      )}
      <button
        type="button"
        className="font-semibold underline underline-offset-3"
        disabled={send.isPending}
        onClick={() => send.mutate({ id })}
      >
        {invitedUntil ? "Send a new invitation" : "Send invitation"}
      </button>
      {send.data && (
        <Dialog title={`Invitation for ${name}`} onClose={send.reset}>
          <InvitationLink invitation={send.data} />
        </Dialog>
      )}
    </Notice>
  );
}

export function AssistantHeader({ assistant }: AssistantProps) {
  const { name, email, status } = assistant;
  return (
    <>
      <header className="mb-1 flex flex-wrap items-center gap-x-4 gap-y-3">
        <PageName name={name} />
        <div className="flex min-w-0 items-center gap-2 md:gap-3.5">
          <Link
            to={href("/admin/vas")}
            aria-label="Back to VAs"
            className={`${iconButtonClass} -mr-1.5 -ml-2`}
          >
            <ArrowLeft />
          </Link>
          <Avatar name={name} photoUrl={photoPath(assistant.photoId)} look="large" />
          <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1 wrap-anywhere">
            <h1 className="figure mr-1.5">{name}</h1>
            <StatusBadge status={status} />
            <CertifiedBadge isCertified={assistant.isCertified} />
            <a href={mailtoHref(email)} className="flex w-full items-center gap-1.5 text-ink-soft">
              <Mail className="size-3.5 text-ink-muted" /> {email}
            </a>
          </div>
        </div>
        <Actions assistant={assistant} />
      </header>
      {!assistant.hasPassword && status !== "inactive" && (
        <InvitationNotice assistant={assistant} />
      )}
    </>
  );
}
