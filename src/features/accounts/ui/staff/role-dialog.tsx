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
    "She will see and change everything, money and settings included, and is not offered to clients.",
  va: "She will see only her own training, clients, hours and pay.",
  none: "She is signed out at once and cannot sign in. All that she did stays on record, and you can reactivate her.",
};

function Duties({ id }: { id: string }) {
  const query = useQuery(orpc.team.describeDuties.queryOptions({ input: { id }, staleTime: 0 }));
  return (
    <Loaded query={query} what="what depends on her">
      {({ isOnlyHost, upcomingCalls, openFollowUps, apiKeys }) => {
        const warnings = [
          isOnlyHost &&
            "Nobody else takes calls. Founders cannot pick a time until another admin sets her hours in Availability.",
          upcomingCalls > 0 &&
            `She has ${countOf(upcomingCalls, "call")} to come. Take or cancel them from the Calendar: they stay booked.`,
          openFollowUps > 0 &&
            `An admin who stays takes over ${countOf(openFollowUps, "open follow-up")}.`,
          apiKeys > 0 && `${countOf(apiKeys, "API key")} of hers will stop for good.`,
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
      {person.role === "admin" && <Duties id={id} />}
      {person.role === "va" && !role && (
        <Notice tone="info">Her placements stay until you end them.</Notice>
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
