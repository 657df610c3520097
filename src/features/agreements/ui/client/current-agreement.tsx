import { Ellipsis } from "lucide-react";
import type { ComponentProps } from "react";
import type { Stage } from "~/features/clients/model";
import { addDays } from "~/platform/time/dates";
import { formatCalendarDate as day, ordinal } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Button, IconButton } from "~/ui/button";
import { Disclosure } from "~/ui/disclosure";
import { Menu, MenuItem } from "~/ui/menu";
import { Notice } from "~/ui/notice";
import { Fact, Facts, PanelBody, PanelHeader } from "~/ui/panel";
import { disagreementOf } from "../../disagreement";
import { describePlan, payMethodLabels } from "../../model";
import { awaitsAnswer } from "../../standing";
import { History } from "./history";
import { PlanFacts } from "../plan/plan-facts";
import { stateBadges } from "./state-badges";
import type { Action, Agreement } from "./use-agreements";

const remedies = { pause: "Pause service", resume: "Resume service", end: "End service" };

type AgreementNotice = {
  tone: ComponentProps<typeof Notice>["tone"];
  message: string;
  step?: [Action, string];
};

function pauseNotice({ pause, state }: Agreement): AgreementNotice | null {
  if (!pause) return null;
  const back = pause.endsOn && `resumes on ${day(addDays(pause.endsOn, 1))}`;
  const message =
    state === "paused"
      ? `Paused since ${day(pause.startsOn)}. ${back ? `Service ${back}` : "No resume date is set"}.`
      : `Service pauses on ${day(pause.startsOn)}${back ? `, and ${back}` : ""}.`;
  if (state !== "paused")
    return { tone: "info", message, step: ["take_back_pause", "Cancel pause"] };
  return {
    tone: "info",
    message,
    step: back ? ["take_back_resume", "Keep service paused"] : undefined,
  };
}

function termNotices({
  renewal,
  endsOn,
  endReason,
  nextPlan,
}: Agreement): (AgreementNotice | null)[] {
  const lastDay = day(renewal.termEndsOn);
  const waiting =
    renewal.state === "open"
      ? `The term ends on ${lastDay}. If the client does not respond, service continues month by month.`
      : `The term ended on ${lastDay}, so service continues month by month.`;
  return [
    awaitsAnswer(renewal) ? { tone: "warning", message: waiting } : null,
    nextPlan && {
      tone: "success",
      message: `On ${day(nextPlan.startsOn)}, the plan changes to ${describePlan(nextPlan)}.`,
      step: ["unrenew", "Cancel new terms"],
    },
    endsOn
      ? {
          tone: "warning",
          message: `The last day of service is ${day(endsOn)}.${endReason ? ` Reason: “${endReason}”` : ""}`,
          step: ["take_back_end", "Cancel planned end"],
        }
      : null,
  ];
}

function noticesOf(agreement: Agreement, stage: Stage): AgreementNotice[] {
  const { message, remedy } = disagreementOf(stage, agreement) ?? {};
  const clash: AgreementNotice | null = message
    ? { tone: "warning", message, step: remedy && [remedy, remedies[remedy]] }
    : null;
  return [clash, pauseNotice(agreement), ...termNotices(agreement)].filter(
    (notice) => notice !== null,
  );
}

type CurrentAgreementProps = {
  agreement: Agreement;
  stage: Stage;
  today: string;
  open: (action: Action) => void;
};

function Actions({ agreement, open }: Pick<CurrentAgreementProps, "agreement" | "open">) {
  const { state, pause, renewal, endsOn } = agreement;
  const item = (action: Action, label: string) => (
    <MenuItem onSelect={() => open(action)}>{label}</MenuItem>
  );
  return (
    <>
      {awaitsAnswer(renewal) && <Button onClick={() => open("renew")}>Renew</Button>}
      {state === "paused" && <Button onClick={() => open("resume")}>Resume</Button>}
      <Menu
        trigger={
          <IconButton label="Change agreement" className="-mr-2">
            <Ellipsis />
          </IconButton>
        }
      >
        {renewal.state === "running" && item("renew", "Change plan")}
        {!pause && item("pause", "Pause service")}
        {pause && state !== "paused" && item("resume", "Set resume date")}
        {item("end", endsOn ? "Change last day" : "End service")}
        {state === "upcoming" && item("call_off", "Cancel agreement")}
      </Menu>
    </>
  );
}

export function CurrentAgreement({ agreement, stage, today, open }: CurrentAgreementProps) {
  const { state, plan, startsOn, termEndsOn, payMethod, billingDay } = agreement;
  const [tone, label] = stateBadges[state];
  const notices = noticesOf(agreement, stage);
  return (
    <>
      <PanelHeader title="Agreement" note={<Badge tone={tone}>{label}</Badge>}>
        {state !== "ended" && <Actions agreement={agreement} open={open} />}
      </PanelHeader>
      {notices.length > 0 && (
        <PanelBody className="grid grid-cols-1 gap-2">
          {notices.map(({ tone, message, step }) => (
            <Notice key={message} tone={tone}>
              {message}{" "}
              {step && (
                <button
                  type="button"
                  className="min-h-6 font-semibold underline underline-offset-3"
                  onClick={() => open(step[0])}
                >
                  {step[1]}
                </button>
              )}
            </Notice>
          ))}
        </PanelBody>
      )}
      <Facts>
        <PlanFacts plan={plan} />
        <Fact label={state === "upcoming" ? "Starts" : "Started"}>{day(startsOn)}</Fact>
        <Fact label="Term">
          {state !== "ended" && termEndsOn < today ? "Month by month" : `Until ${day(termEndsOn)}`}
        </Fact>
        <Fact label="Payment method">
          {payMethodLabels[payMethod]}, on the {ordinal(billingDay)}
        </Fact>
      </Facts>
      <Disclosure summary="Accepted text and history">
        <History agreement={agreement} />
      </Disclosure>
    </>
  );
}
