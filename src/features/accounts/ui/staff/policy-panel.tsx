import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import type { Role } from "~/platform/context.server";
import { countOf } from "~/platform/text-rules";
import { Badge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { toasts } from "~/ui/toasts";
import { roleLabels } from "../../model";
import { useMe } from "../session/session";
import type { Person } from "./staff-changes";

const policies = {
  admin: {
    procedure: "requireOfAdmins",
    reason:
      "Admins can read client records or billing, so we recommend requiring a code at sign-in.",
  },
  va: {
    procedure: "requireOfAssistants",
    reason: "Assistants can read their clients’ tasks and handbooks.",
  },
} as const;

type PolicyPanelProps = { role: Role; isRequired: boolean; people: Person[] };

/** Whether everyone with the role must use two-step sign-in. */
export function PolicyPanel({ role, isRequired, people }: PolicyPanelProps) {
  const me = useMe();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const { procedure, reason } = policies[role];
  const save = useMutation(
    orpc.accounts.twoStep[procedure].mutationOptions(toasts("Updated successfully", close)),
  );
  const ready = people.filter(({ hasSecondStep }) => hasSecondStep).length;
  const mustGoFirst = people.some(({ id, hasSecondStep }) => id === me.userId && !hasSecondStep);
  const noun = roleLabels[role].toLowerCase();
  const action = isRequired ? `Make it optional for ${noun}s` : `Require it for ${noun}s`;

  return (
    <Panel>
      <PanelHeader
        title={`Two-step for ${noun}s`}
        note={
          <Badge tone={isRequired ? "success" : "neutral"}>
            {isRequired ? "Required" : "Optional"}
          </Badge>
        }
      />
      <PanelBody className="grid justify-items-start gap-3 text-ink-soft">
        <p>
          {reason}{" "}
          {people.length > 0 &&
            `${ready} of ${countOf(people.length, noun)} ${ready === 1 ? "has" : "have"} set up two-step sign-in.`}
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
              ? `${roleLabels[role]}s keep two-step sign-in, but can turn it off.`
              : `${roleLabels[role]}s without two-step sign-in are signed out now, and must set it up when they sign in again.`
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
