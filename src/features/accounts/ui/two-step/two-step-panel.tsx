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
import { LocalDate } from "~/ui/local-time";
import { Menu, MenuItem } from "~/ui/menu";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { codeSourceLabels, type FactorType } from "../../two-step/model";
import { IconRow } from "../account/icon-row";
import { PasswordDialog } from "../sign-in/password-fields";
import { BackupCodes } from "./backup-codes";
import { Enrolment } from "./enrolment";

type TwoStep = Output<typeof api.accounts.twoStep.get>;

const looks = {
  totp: { icon: Smartphone, pitch: "An app on your phone makes the codes. This is the safest." },
  phone: {
    icon: MessageSquareText,
    pitch: "We text you a code. Less safe: a phone number can be hijacked.",
  },
};

function FactorRow({ type, twoStep }: { type: FactorType; twoStep: TwoStep }) {
  const [dialog, setDialog] = useState<"enrol" | "remove">();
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
            {isOffered ? "On" : "Cannot be sent now"}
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
          <MenuItem disabled={!isOffered} onSelect={() => setDialog("enrol")}>
            Replace
          </MenuItem>
          <MenuItem disabled={isLast && twoStep.isRequired} onSelect={() => setDialog("remove")}>
            Remove
          </MenuItem>
        </Menu>
      ) : (
        <Button aria-label={`Set up: ${label}`} onClick={() => setDialog("enrol")}>
          Set up
        </Button>
      )}
      {dialog === "enrol" && (
        <Dialog title={label} onClose={close}>
          <Enrolment
            type={type}
            calls={api.accounts.twoStep}
            asksPassword
            onDone={finish("Two-step sign-in is on")}
          />
        </Dialog>
      )}
      {dialog === "remove" && (
        <PasswordDialog
          title={`Remove the ${label.toLowerCase()}?`}
          description={
            isLast
              ? "Your password alone will then open your account."
              : "Your other second step stays."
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
      detail={`${countOf(left, "code")} left, for when you lack your phone`}
    >
      <Button onClick={() => setAsking(true)}>Make new</Button>
      {isAsking && (
        <PasswordDialog
          title="Make new backup codes?"
          description="The ones that you have now will stop working."
          label="Make new codes"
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
        note={query.data?.isRequired && <Badge>Required of admins</Badge>}
      />
      <PanelBody className="text-ink-muted">
        With a code as well as your password, a stolen password opens nothing.
      </PanelBody>
      <Loaded query={query} what="your second step">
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
