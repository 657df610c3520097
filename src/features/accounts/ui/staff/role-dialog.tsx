import { useMutation, useQuery } from "@tanstack/react-query";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import type { Role } from "~/platform/context.server";
import { countOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";

export type Person = Output<typeof api.team.list>["people"][number];

export function wordRoleChange({ role: from }: Person, to: Role | null) {
  if (!to) return "Deactivate";
  return `${from ? "Make" : "Reactivate as"} ${to === "admin" ? "an admin" : "an assistant"}`;
}

const effects = {
  admin:
    "Admins can see and change everything, including billing and settings. They are not offered to clients as assistants.",
  va: "Assistants see only their own training, clients, hours and pay.",
  none: "This person is signed out immediately and can no longer sign in. Their history is kept, and you can reactivate them later.",
};

function Duties({ person: { id, name } }: { person: Person }) {
  const query = useQuery(orpc.team.describeDuties.queryOptions({ input: { id }, staleTime: 0 }));
  return (
    <Loaded query={query} what="this admin’s responsibilities">
      {({ isOnlyHost, upcomingCalls, openFollowUps, apiKeys }) => {
        const warnings = [
          isOnlyHost &&
            "No one else takes calls. Clients cannot pick a time until another admin sets hours in Settings > Availability.",
          upcomingCalls > 0 &&
            `${name} has ${countOf(upcomingCalls, "upcoming call")}. Calls stay booked, so take or cancel them from the Calendar.`,
          openFollowUps > 0 &&
            `Another admin takes over ${countOf(openFollowUps, "open follow-up")}.`,
          apiKeys > 0 &&
            `${countOf(apiKeys, "API key")} created by ${name} will stop working permanently.`,
        ].filter((warning) => warning !== false);
        return warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ));
      }}
    </Loaded>
  );
}

type RoleDialogProps = { person: Person; role: Role | null; onClose: () => void };

export function RoleDialog({ person, role, onClose }: RoleDialogProps) {
  const { id, name } = person;
  const action = wordRoleChange(person, role);
  const change = useMutation({
    async mutationFn() {
      await (role ? api.team.changeRole({ id, role }) : api.team.deactivate({ id }));
      toast.success(
        role
          ? `${name} is now ${role === "admin" ? "an admin" : "an assistant"}`
          : `${name} is deactivated`,
      );
      onClose();
    },
  });

  return (
    <Dialog
      title={`${action.replace(/^\w+/, (verb) => `${verb} ${name}`)}?`}
      description={effects[role ?? "none"]}
      onClose={onClose}
    >
      {person.role === "admin" && <Duties person={person} />}
      {person.role === "va" && !role && (
        <Notice tone="info">This assistant’s placements continue until you end them.</Notice>
      )}
      {change.isError && <Notice tone="danger">{errorMessage(change.error)}</Notice>}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>Go back</Button>
        <Button
          variant={role ? "primary" : "danger"}
          disabled={change.isPending}
          onClick={() => change.mutate()}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
