import { Archive, ArchiveRestore, ChevronDown, ShieldCheck, ShieldX } from "lucide-react";
import { useState } from "react";
import type { api, Output } from "~/platform/api/client";
import { countOf } from "~/platform/text-rules";
import { Dot } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Menu, MenuItem } from "~/ui/menu";
import { priorities, priorityLabels, stageLabels, stages } from "../../model";
import { priorityTones, stageTone } from "../stage/badges";
import { ChurnDialog } from "../stage/churn-dialog";
import { StillBilledDialog } from "../stage/still-billed-dialog";
import { useChangeClients } from "./use-change-clients";
import { useSpam } from "./use-spam";

export type ListedClient = Output<typeof api.clients.list>["items"][number];

type SelectionBarProps = { selected: ListedClient[]; onClear: () => void };

export function SelectionBar({ selected, onClear }: SelectionBarProps) {
  const change = useChangeClients();
  const spam = useSpam();
  const [isAskingWhy, setAskingWhy] = useState(false);
  const ids = selected.map((client) => client.id);
  const idsOf = (isWanted: (client: ListedClient) => boolean) =>
    selected.filter(isWanted).map(({ id }) => id);
  const listedIds = idsOf((client) => !client.archivedAt);
  const archivedIds = idsOf((client) => client.archivedAt !== null && !client.isSpam);
  const spamIds = idsOf((client) => client.isSpam);
  const isPending = change.isPending || spam.isPending;
  const apply = (changes: Partial<Parameters<typeof change.mutate>[0]>) =>
    change.mutate({ ids, ...changes }, { onSuccess: onClear });
  const opener = (label: string) => (
    <Button disabled={isPending}>
      {label} <ChevronDown />
    </Button>
  );

  return (
    <>
      {ids.length > 0 && (
        <div
          role="group"
          aria-label="Selected clients"
          className="sticky bottom-3 z-10 mx-auto flex flex-wrap items-center gap-2 rounded-lg border bg-surface p-2 pl-4 shadow-lg"
        >
          <b role="status" className="mr-2">
            {isPending ? "Saving…" : `${ids.length} selected`}
          </b>
          <Menu trigger={opener("Change stage")}>
            {stages.map((stage) => (
              <MenuItem
                key={stage}
                onSelect={() => (stage === "churned" ? setAskingWhy(true) : apply({ stage }))}
              >
                <Dot tone={stageTone(stage)} /> {stageLabels[stage]}
              </MenuItem>
            ))}
          </Menu>
          <Menu trigger={opener("Change priority")}>
            {priorities.map((priority) => (
              <MenuItem key={priority} onSelect={() => apply({ priority })}>
                <Dot tone={priorityTones[priority]} /> {priorityLabels[priority]}
              </MenuItem>
            ))}
          </Menu>
          {listedIds.length > 0 && (
            <Button
              disabled={isPending}
              onClick={() => apply({ ids: listedIds, isArchived: true })}
            >
              <Archive /> Archive
            </Button>
          )}
          {archivedIds.length > 0 && (
            <Button
              disabled={isPending}
              onClick={() => apply({ ids: archivedIds, isArchived: false })}
            >
              <ArchiveRestore /> Restore
            </Button>
          )}
          {spamIds.length < ids.length && (
            <Button
              disabled={isPending}
              onClick={() => spam.mark.mutate({ ids }, { onSuccess: onClear })}
            >
              <ShieldX /> Mark as spam
            </Button>
          )}
          {spamIds.length > 0 && (
            <Button
              disabled={isPending}
              onClick={() => spam.unmark.mutate({ ids: spamIds }, { onSuccess: onClear })}
            >
              <ShieldCheck /> Not spam
            </Button>
          )}
          <Button onClick={onClear}>Deselect</Button>
        </div>
      )}
      {!isAskingWhy && (
        <StillBilledDialog clients={change.data?.stillBilled} onClose={change.reset} />
      )}
      {isAskingWhy && (
        <ChurnDialog
          who={countOf(ids.length, "client")}
          onClose={() => setAskingWhy(false)}
          onConfirm={(churnReason) =>
            change.mutateAsync({ ids, stage: "churned", churnReason }).then(onClear)
          }
        />
      )}
    </>
  );
}
