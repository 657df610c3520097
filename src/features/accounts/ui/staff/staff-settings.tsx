import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { href, Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { findPeople } from "~/platform/search-words";
import { listOf } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { useNow } from "~/ui/hooks/use-now";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Notice } from "~/ui/notice";
import { Columns, Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { UrlSearch } from "~/ui/url-search";
import { accessLevelLabels } from "../../access-levels";
import { useMe } from "../session/session";
import { InviteAdminButton } from "./invite-admin";
import { PersonMenu } from "./person-menu";
import { PolicyPanel } from "./policy-panel";
import type { Person } from "./staff-changes";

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
  const withFullAccess = people.filter(
    ({ role, accessLevel, hasPassword }) =>
      role === "admin" && accessLevel === "full" && hasPassword,
  );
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
              {person.hasLeftWork && <Badge tone="warning">Work to hand over</Badge>}
              {person.role === "admin" && <Badge>{accessLevelLabels[person.accessLevel]}</Badge>}
              <SignInBadge person={person} />
            </div>
            <PersonMenu
              person={person}
              isLastAdmin={withFullAccess.length === 1 && withFullAccess[0] === person}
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

function AssistantsPanel({ assistants }: { assistants: Person[] }) {
  const [term] = useUrlParam("q");
  const found = findPeople(assistants, term, ({ email }) => [email]);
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
      {({ people, requiresTwoStep, requiresTwoStepOfAssistants }) => {
        const withRole = (role: Person["role"]) => people.filter((person) => person.role === role);
        const [admins, deactivated] = [withRole("admin"), withRole(null)];
        const leftWork = people.filter((person) => person.hasLeftWork).map(({ name }) => name);
        return (
          <Columns
            aside={
              <>
                <PolicyPanel role="admin" isRequired={requiresTwoStep} people={admins} />
                <PolicyPanel
                  role="va"
                  isRequired={requiresTwoStepOfAssistants}
                  people={withRole("va")}
                />
              </>
            }
          >
            {leftWork.length > 0 && (
              <Notice tone="warning">
                Some calls or booking links still belong to {listOf(leftWork)}. Choose “Hand over
                work” in that person’s menu, or change each call’s host from the Calendar.
              </Notice>
            )}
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
