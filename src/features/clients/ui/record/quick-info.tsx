import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { orpc } from "~/platform/api/queries";
import { Field, Options, Select } from "~/ui/field";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { clientName, type Priority, priorityLabels, type Stage, stageLabels } from "../../model";
import { priorityTones, stageTone } from "../stage/badges";
import { ChurnDialog } from "../stage/churn-dialog";
import type { Client } from "./loaded-client";
import { StillBilledDialog } from "../stage/still-billed-dialog";

export function QuickInfo({ client }: { client: Client }) {
  const { id } = client;
  const [isAskingWhy, setAskingWhy] = useState(false);
  const update = useMutation(
    orpc.clients.update.mutationOptions({
      // Changes go out in the order in which they were made.
      scope: { id },
      onSuccess: () => toast.success("Updated successfully"),
      onError: () => toast.error("Failed to update"),
    }),
  );
  const { stage, priority } = { ...client, ...(update.isPending && update.variables) };

  return (
    <Panel>
      <PanelHeader title="Quick Info" />
      <PanelBody className="grid gap-2.5">
        <Field label="Stage">
          <Select
            dot={stageTone(stage)}
            value={stage}
            onChange={({ target }) =>
              target.value === "churned"
                ? setAskingWhy(true)
                : update.mutate({ id, stage: target.value as Stage })
            }
          >
            <Options labels={stageLabels} />
          </Select>
        </Field>
        <Field label="Priority">
          <Select
            dot={priorityTones[priority]}
            value={priority}
            onChange={(event) => update.mutate({ id, priority: event.target.value as Priority })}
          >
            <Options labels={priorityLabels} />
          </Select>
        </Field>
        <dl className="mt-1.5 grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-2">
          <dt className="text-sm text-ink-muted">First Contact</dt>
          <dd className="text-right font-medium">
            <LocalDate at={client.createdAt} />
          </dd>
          <dt className="text-sm text-ink-muted">First Source</dt>
          <dd className="text-right font-medium wrap-anywhere">{client.source}</dd>
          {client.stage === "churned" && (
            <>
              <dt className="text-sm text-ink-muted">Why She Left</dt>
              <dd className="text-right font-medium wrap-anywhere">
                {client.churnReason}{" "}
                <button type="button" className="link" onClick={() => setAskingWhy(true)}>
                  {client.churnReason ? "Change" : "Add a reason"}
                </button>
              </dd>
            </>
          )}
        </dl>
      </PanelBody>
      {update.data?.warning && !isAskingWhy && (
        <StillBilledDialog
          clients={[{ id, name: clientName(client), stage: update.data.stage }]}
          onClose={update.reset}
        />
      )}
      {isAskingWhy && (
        <ChurnDialog
          who={clientName(client)}
          reason={client.churnReason}
          confirmLabel={client.stage === "churned" ? "Save" : undefined}
          onClose={() => setAskingWhy(false)}
          onConfirm={(churnReason) => update.mutateAsync({ id, stage: "churned", churnReason })}
        />
      )}
    </Panel>
  );
}
