import { useMutation } from "@tanstack/react-query";
import { Ellipsis } from "lucide-react";
import { useState } from "react";
import { href, Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { IconButton } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { ConfirmDialog, Dialog } from "~/ui/dialog";
import { Menu, MenuItem } from "~/ui/menu";
import { toasts } from "~/ui/toasts";
import { useMe } from "../session/session";
import { ChangeDialog } from "./change-dialog";
import { SentInvitation } from "./invite-admin";
import { changesOpenTo, defineChange, type Person, type StaffChange } from "./staff-changes";

export function PersonMenu({ person, isLastAdmin }: { person: Person; isLastAdmin: boolean }) {
  const { id, name, role, hasPassword, hasSecondStep } = person;
  const isColleague = useMe().userId !== id && role !== null;
  const [change, setChange] = useState<StaffChange>();
  const [isResetting, setResetting] = useState(false);
  const resetToasts = toasts("Two-step sign-in reset", () => setResetting(false));
  const { onError } = resetToasts;
  const reset = useMutation(orpc.team.resetSecondStep.mutationOptions(resetToasts));
  const signOut = useMutation(orpc.team.signOut.mutationOptions(toasts(`${name} is signed out`)));
  const invite = useMutation(orpc.team.inviteAgain.mutationOptions({ onError }));
  const recover = useMutation(orpc.team.issueRecoveryLink.mutationOptions({ onError }));

  return (
    <>
      <Menu
        trigger={
          <IconButton label={`Actions for ${name}`}>
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem asChild>
          <Link to={`${href("/admin/settings/audit")}?person=${id}`}>View in the audit log</Link>
        </MenuItem>
        {isColleague && !hasPassword && (
          <MenuItem onSelect={() => invite.mutate({ id })}>Send a new invitation</MenuItem>
        )}
        {isColleague && hasPassword && (
          <MenuItem onSelect={() => recover.mutate({ id })}>Issue a recovery link</MenuItem>
        )}
        {isColleague && hasPassword && (
          <MenuItem onSelect={() => signOut.mutate({ id })}>Sign out everywhere</MenuItem>
        )}
        {isColleague && hasSecondStep && (
          <MenuItem onSelect={() => setResetting(true)}>Reset two-step sign-in</MenuItem>
        )}
        {isLastAdmin ? (
          <MenuItem disabled>The last admin with full access stays</MenuItem>
        ) : (
          changesOpenTo(person).map((choice) => (
            <MenuItem key={choice} onSelect={() => setChange(choice)}>
              {defineChange(person, choice).label}
            </MenuItem>
          ))
        )}
      </Menu>
      {change && (
        <ChangeDialog person={person} change={change} onClose={() => setChange(undefined)} />
      )}
      {invite.data && (
        <Dialog title={`Invitation for ${name}`} onClose={invite.reset}>
          <SentInvitation {...invite.data} />
        </Dialog>
      )}
      {recover.data && (
        <Dialog
          title={`Recovery link for ${name}`}
          description={`Anyone with this link can set the password, so confirm that the request came from ${name}. It works once and expires in an hour. No email is sent.`}
          onClose={recover.reset}
        >
          <CopyField label="Recovery link" value={recover.data.url} />
        </Dialog>
      )}
      {isResetting && (
        <ConfirmDialog
          title={`Reset two-step sign-in for ${name}?`}
          description={`${name} is signed out, and their authenticator app, text messages and backup codes stop working. The password alone will be enough to sign in, so confirm that the request came from them.`}
          confirmLabel="Reset two-step sign-in"
          isBusy={reset.isPending}
          onConfirm={() => reset.mutate({ id })}
          onClose={() => setResetting(false)}
        />
      )}
    </>
  );
}
