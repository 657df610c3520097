import { useQuery } from "@tanstack/react-query";
import { toast } from "sonner";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";
import { type AccessLevel, holderOf } from "../../access-levels";
import { AccessLevelField } from "./access-level-field";
import { HandOver, LostAccess } from "./duties";
import { defineChange, type Person, type StaffChange } from "./staff-changes";

type ChangeDialogProps = { person: Person; change: StaffChange; onClose: () => void };

export function ChangeDialog({ person, change, onClose }: ChangeDialogProps) {
  const { id, name } = person;
  const { label, title, description, send, done } = defineChange(person, change);
  const form = useApiForm({
    // The server refuses a level that was left unchosen.
    values: {
      accessLevel: (change === "level" ? person.accessLevel : "") as AccessLevel,
      successorId: "",
    },
    async submit({ accessLevel }): Promise<void> {
      // The list of duties may have failed to load, and that must not hold up a lock-out.
      const request = { id, accessLevel, successorId: successor?.id };
      await send(request);
      // The person's row may have moved to another list by now, and taken this dialog with it.
      toast.success(done(request));
      onClose();
    },
  });

  const chosen = form.watch();
  const accessLevel = change === "level" ? chosen.accessLevel : undefined;
  const keepsClients = accessLevel && may(holderOf({ role: "admin", accessLevel }), "clients");
  const hasEffects =
    change === "handOver" || (person.role === "admin" && accessLevel !== person.accessLevel);
  const duties = useQuery(
    orpc.team.describeDuties.queryOptions({
      input: { id, accessLevel },
      staleTime: 0,
      enabled: hasEffects,
    }),
  );
  const successors = duties.data?.successors ?? [];
  const successor = successors.find((one) => one.id === chosen.successorId) ?? successors[0];

  return (
    <FormDialog
      {...{ title, description, form, label, onClose }}
      variant={change === "deactivate" ? "danger" : "primary"}
      cancelLabel="Go back"
    >
      {(change === "level" || change === "admin") && (
        <AccessLevelField error={form.errorOf("accessLevel")} {...form.register("accessLevel")} />
      )}
      {hasEffects && (
        <Loaded query={duties} what="this admin’s responsibilities">
          {(loaded) => (
            <>
              {!keepsClients && successor && (
                <HandOver
                  personName={name}
                  duties={loaded}
                  successor={successor}
                  error={form.errorOf("successorId")}
                  onChange={({ target }) => {
                    form.clearErrors("successorId");
                    form.setValue("successorId", target.value, { shouldDirty: true });
                  }}
                />
              )}
              {change !== "handOver" && (
                <LostAccess personName={name} duties={loaded} staysAdmin={change === "level"} />
              )}
            </>
          )}
        </Loaded>
      )}
      {person.role === "va" && change === "deactivate" && (
        <Notice tone="warning">
          This assistant’s placements and cover end immediately. The clients are emailed, and show
          in your queue if they need someone.
        </Notice>
      )}
    </FormDialog>
  );
}
