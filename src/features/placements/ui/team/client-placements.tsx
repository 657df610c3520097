import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Plus } from "lucide-react";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { ActionSelect } from "~/ui/action-select";
import { Button, IconButton } from "~/ui/button";
import { Field } from "~/ui/field";
import { Menu, MenuItem } from "~/ui/menu";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { updateToasts } from "~/ui/toasts";
import { ASSISTANTS_PER_CLIENT, lastingOf } from "../../model";
import { AssignDialog, type AssignStep, assistantLabels } from "./assign-dialog";
import { EndDialog } from "./end-dialog";
import { PlacementRow } from "./placement-row";
import { type Placement, type Team, useTeam } from "./use-team";

function TeamEditor({ team }: { team: Team }) {
  const [lead] = team.active;
  const [step, setStep] = useState<AssignStep | null>(null);
  const [ending, setEnding] = useState<Placement | null>(null);
  const makeLead = useMutation(orpc.placements.makeLead.mutationOptions(updateToasts()));

  const successorOf = (placement?: Placement) =>
    team.active.find(({ replacesId }) => replacesId === placement?.id);

  function chooseLead(assistantId: string) {
    const second = team.active.find((placement) => placement.assistantId === assistantId);
    if (second) makeLead.mutate({ id: second.id });
    else if (assistantId === "unassigned") setEnding(lead ?? null);
    // A lead who is already being replaced leaves anyway, so it is the successor who is swapped.
    else setStep({ changes: successorOf(lead) ?? lead, assistantId });
  }

  return (
    <>
      <PanelBody>
        <Field
          label="Assigned VA"
          hint={team.choices.length === 0 && "No assistant is marked as Available."}
        >
          <ActionSelect
            value={lead?.assistantId ?? "unassigned"}
            labels={{ unassigned: "Unassigned", ...assistantLabels(team.choices) }}
            onChoose={chooseLead}
          />
        </Field>
      </PanelBody>
      <ul>
        {team.active.map((placement) => (
          <PlacementRow key={placement.id} placement={placement}>
            <Menu
              trigger={
                <IconButton label={`Change ${placement.assistantName}’s placement`}>
                  <Ellipsis />
                </IconButton>
              }
            >
              <MenuItem onSelect={() => setStep({ changes: placement })}>
                Change hours or assistant
              </MenuItem>
              {!placement.isLead && (
                <MenuItem onSelect={() => makeLead.mutate({ id: placement.id })}>
                  Make lead
                </MenuItem>
              )}
              <MenuItem onSelect={() => setEnding(placement)}>End placement</MenuItem>
            </Menu>
          </PlacementRow>
        ))}
        {team.standIns.map((placement) => (
          <PlacementRow key={placement.id} placement={placement} />
        ))}
      </ul>
      {lead && lastingOf(team.active).length < ASSISTANTS_PER_CLIENT && (
        <PanelBody className="pt-1">
          <Button onClick={() => setStep({})}>
            <Plus /> Add a second VA
          </Button>
        </PanelBody>
      )}
      {team.ended.length > 0 && (
        <>
          <PanelHeader title="Earlier placements" />
          <ul>
            {team.ended.map((placement) => (
              <PlacementRow key={placement.id} placement={placement} />
            ))}
          </ul>
        </>
      )}
      {step && <AssignDialog {...step} team={team} onClose={() => setStep(null)} />}
      {ending && <EndDialog placement={ending} onClose={() => setEnding(null)} />}
    </>
  );
}

export function ClientPlacements({ clientId }: { clientId: string }) {
  return (
    <Panel>
      <PanelHeader title="VA Assignment" />
      <Loaded query={useTeam(clientId)} what="this client’s assistants">
        {(team) => <TeamEditor team={team} />}
      </Loaded>
    </Panel>
  );
}
