import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { href, Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { useNow } from "~/ui/hooks/use-now";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Columns, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { UrlSearch } from "~/ui/url-search";
import { useMe } from "../session/session";
import { InviteAdminButton } from "./invite-admin";
import { PersonMenu } from "./person-menu";
import type { Person } from "./role-dialog";

const PAGE_SIZE = 20;

function SignInBadge({
  person: { role, hasPassword, hasSecondStep, invitedUntil },
}: {
  person: Person;
}) {
  const now = useNow();
  if (!role) return null;
  if (hasSecondStep) return <Badge tone="success">Two-step</Badge>;
  if (hasPassword) return <Badge>Password only</Badge>;
  if (!invitedUntil) return <Badge>Not invited yet</Badge>;
  return invitedUntil > now ? (
    <Badge tone="info">Invited</Badge>
  ) : (
    <Badge tone="warning">Invitation expired</Badge>
  );
}

function People({ label, people }: { label: string; people: Person[] }) {
  const { userId } = useMe();
  const [shown, setShown] = useState(PAGE_SIZE);
  const canSignIn = people.filter(({ role, hasPassword }) => role === "admin" && hasPassword);
  return (
    <>
      <ul aria-label={label}>
        {people.slice(0, shown).map((person) => (
          <li key={person.id} className="flex min-h-15 items-center gap-3 border-t py-2 pr-2 pl-4">
            <Avatar name={person.name} />
            <div className="flex min-w-0 flex-1 items-center gap-x-3 gap-y-1 max-sm:flex-wrap">
              <p className="min-w-0 flex-1 wrap-anywhere max-sm:basis-full">
                <b>{person.name}</b> {person.id === userId && <small>(you)</small>}
                <small className="block">{person.email}</small>
              </p>
              <SignInBadge person={person} />
            </div>
            <PersonMenu
              person={person}
              isLastAdmin={canSignIn.length === 1 && canSignIn[0] === person}
            />
          </li>
        ))}
      </ul>
      {people.length > shown && (
        <div className="grid justify-center border-t p-3">
          <Button onClick={() => setShown(shown + PAGE_SIZE)}>Show more</Button>
        </div>
      )}
    </>
  );
}

function PolicyPanel({ isRequired, admins }: { isRequired: boolean; admins: Person[] }) {
  const me = useMe();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const save = useMutation(
    orpc.accounts.twoStep.requireOfAdmins.mutationOptions(toasts("Updated successfully", close)),
  );
  const without = admins.filter((admin) => !admin.hasSecondStep);
  const mustGoFirst = without.some(({ id }) => id === me.userId);
  const action = isRequired ? "Make it optional" : "Require it for admins";

  return (
    <Panel>
      <PanelHeader
        title="Two-step sign-in"
        note={
          <Badge tone={isRequired ? "success" : "neutral"}>
            {isRequired ? "Required" : "Optional"}
          </Badge>
        }
      />
      <PanelBody className="grid justify-items-start gap-3 text-ink-soft">
        <p>
          Admins can read every client’s record, so we recommend requiring a code at sign-in.{" "}
          {admins.length - without.length} of {countOf(admins.length, "admin")}{" "}
          {admins.length - without.length === 1 ? "has" : "have"} set it up.
        </p>
        {mustGoFirst ? (
          <Link to={me.accountPath} className={buttonClass()}>
            Set up yours first
          </Link>
        ) : (
          <Button onClick={() => setAsking(true)}>{action}</Button>
        )}
      </PanelBody>
      {isAsking && (
        <ConfirmDialog
          title={`${action}?`}
          description={
            isRequired
              ? "Admins keep two-step sign-in, but can turn it off."
              : "Admins without two-step sign-in are signed out now, and must set it up when they sign in again."
          }
          confirmLabel={action}
          variant="primary"
          isBusy={save.isPending}
          onConfirm={() => save.mutate({ isRequired: !isRequired })}
          onClose={close}
        />
      )}
    </Panel>
  );
}

function AssistantsPanel({ assistants }: { assistants: Person[] }) {
  const term = (useUrlParam("q")[0] ?? "").trim().toLowerCase();
  const found = assistants.filter(({ name, email }) =>
    `${name} ${email}`.toLowerCase().includes(term),
  );
  return (
    <Panel>
      <PanelHeader title="Assistants" note={<Badge>{assistants.length}</Badge>}>
        {assistants.length > 0 && <UrlSearch label="Find an assistant" className="w-48" />}
      </PanelHeader>
      <People label="Assistants" people={found} />
      {found.length === 0 && (
        <EmptyState
          title={term ? "No assistant matches" : "No assistants yet"}
          hint="Assistants are invited from the VAs page."
        >
          <Link to={href("/admin/vas")} className={buttonClass()}>
            Go to VAs
          </Link>
        </EmptyState>
      )}
    </Panel>
  );
}

export function StaffSettings() {
  const query = useQuery(orpc.team.list.queryOptions({ staleTime: 0 }));
  return (
    <Loaded query={query} what="your staff">
      {({ people, requiresTwoStep }) => {
        const withRole = (role: Person["role"]) => people.filter((person) => person.role === role);
        const [admins, deactivated] = [withRole("admin"), withRole(null)];
        return (
          <Columns aside={<PolicyPanel isRequired={requiresTwoStep} admins={admins} />}>
            <Panel>
              <PanelHeader title="Admins" note={<Badge>{admins.length}</Badge>}>
                <InviteAdminButton />
              </PanelHeader>
              <People label="Admins" people={admins} />
            </Panel>
            <AssistantsPanel assistants={withRole("va")} />
            {deactivated.length > 0 && (
              <Panel>
                <PanelHeader title="Deactivated" note="They cannot sign in" />
                <People label="Deactivated" people={deactivated} />
              </Panel>
            )}
          </Columns>
        );
      }}
    </Loaded>
  );
}
