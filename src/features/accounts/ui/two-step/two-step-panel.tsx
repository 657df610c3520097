import { useQuery } from "@tanstack/react-query";
import { Ellipsis, LifeBuoy, MessageSquareText, Smartphone } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Badge } from "~/ui/badge";
import { Button, IconButton } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { FormDialog } from "~/ui/form-dialog";
import { LocalDate } from "~/ui/local-time";
import { Menu, MenuItem } from "~/ui/menu";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { codeSourceLabels, type FactorType } from "../../two-step/model";
import { IconRow } from "../account/icon-row";
import { PasswordDialog } from "../sign-in/password-fields";
import { BackupCodes } from "./backup-codes";
import { useSetup } from "./setup";

type TwoStep = Output<typeof api.accounts.twoStep.get>;

const looks = {
  totp: {
    icon: Smartphone,
    pitch: "An app on your phone generates the codes. This is the safest option.",
  },
  phone: {
    icon: MessageSquareText,
    pitch: "We text you a code. Less safe: a phone number can be hijacked.",
  },
};

type SetupDialogProps = { type: FactorType; onDone: () => void; onClose: () => void };

function SetupDialog({ type, onDone, onClose }: SetupDialogProps) {
  const { backupCodes, fields, ...step } = useSetup({
    type,
    calls: api.accounts.twoStep,
    asksPassword: true,
    onDone,
  });
  const dialog = { title: codeSourceLabels[type], onClose };

  if (backupCodes) {
    return (
      <Dialog {...dialog}>
        <BackupCodes codes={backupCodes} onDone={onDone} />
      </Dialog>
    );
  }
  return (
    <FormDialog {...dialog} {...step}>
      {fields}
    </FormDialog>
  );
}

function FactorRow({ type, twoStep }: { type: FactorType; twoStep: TwoStep }) {
  const [dialog, setDialog] = useState<"set-up" | "remove">();
  const close = () => setDialog(undefined);
  const factor = twoStep.factors.find((one) => one.type === type);
  const isOffered = type === "totp" || twoStep.canText;
  const isLast = twoStep.factors.length === 1;
  const label = codeSourceLabels[type];
  const finish = (news: string) => () => {
    toast.success(news);
    close();
  };
  if (!factor && !isOffered) return null;

  return (
    <IconRow
      icon={looks[type].icon}
      title={label}
      badge={
        factor && (
          <Badge tone={isOffered ? "success" : "warning"}>
            {isOffered ? "On" : "Texting unavailable"}
          </Badge>
        )
      }
      detail={
        factor ? (
          <>
            {factor.numberEnding && `Number ending ${factor.numberEnding} · `}Added{" "}
            <LocalDate at={factor.addedAt} />
          </>
        ) : (
          looks[type].pitch
        )
      }
    >
      {factor ? (
        <Menu
          trigger={
            <IconButton label={`Change: ${label}`}>
              <Ellipsis />
            </IconButton>
          }
        >
          <MenuItem disabled={!isOffered} onSelect={() => setDialog("set-up")}>
            Replace
          </MenuItem>
          <MenuItem disabled={isLast && twoStep.isRequired} onSelect={() => setDialog("remove")}>
            Remove
          </MenuItem>
        </Menu>
      ) : (
        <Button aria-label={`Set up: ${label}`} onClick={() => setDialog("set-up")}>
          Set up
        </Button>
      )}
      {dialog === "set-up" && (
        <SetupDialog type={type} onDone={finish("Two-step sign-in is on")} onClose={close} />
      )}
      {dialog === "remove" && (
        <PasswordDialog
          title={`Remove the ${label.toLowerCase()}?`}
          description={
            isLast
              ? "You will then sign in with only your password."
              : "Your other two-step method stays on."
          }
          label="Remove"
          submit={(values) => api.accounts.twoStep.remove({ ...values, type })}
          onSaved={finish("Removed")}
          onClose={close}
        />
      )}
    </IconRow>
  );
}

function BackupCodesRow({ left }: { left: number }) {
  const [isAsking, setAsking] = useState(false);
  const [codes, setCodes] = useState<string[]>();
  const close = () => setCodes(undefined);
  return (
    <IconRow
      icon={LifeBuoy}
      title="Backup codes"
      badge={left < 3 && <Badge tone="warning">Running out</Badge>}
      detail={`${countOf(left, "code")} left, for signing in without your phone`}
    >
      <Button onClick={() => setAsking(true)}>Get new codes</Button>
      {isAsking && (
        <PasswordDialog
          title="Get new backup codes?"
          description="Your current backup codes will stop working."
          label="Replace my codes"
          submit={(values) => api.accounts.twoStep.renewBackupCodes(values)}
          onSaved={(made) => {
            setAsking(false);
            setCodes(made);
          }}
          onClose={() => setAsking(false)}
        />
      )}
      {codes && (
        <Dialog title="Your backup codes" onClose={close}>
          <BackupCodes codes={codes} onDone={close} />
        </Dialog>
      )}
    </IconRow>
  );
}

export function TwoStepPanel() {
  const query = useQuery(orpc.accounts.twoStep.get.queryOptions());
  return (
    <Panel>
      <PanelHeader
        title="Two-step sign-in"
        note={query.data?.isRequired && <Badge>Required</Badge>}
      />
      <PanelBody className="text-ink-muted">
        Sign in with a code as well as your password, so that a stolen password is not enough.
      </PanelBody>
      <Loaded query={query} what="your two-step settings">
        {(twoStep) => (
          <ul>
            <FactorRow type="totp" twoStep={twoStep} />
            <FactorRow type="phone" twoStep={twoStep} />
            {twoStep.factors.length > 0 && <BackupCodesRow left={twoStep.backupCodesLeft} />}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
