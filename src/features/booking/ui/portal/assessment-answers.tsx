import type { ReactNode } from "react";
import { ChallengeBadges } from "~/features/clients/ui/stage/badges";
import { AttributionFacts } from "~/features/clients/ui/enquiries/attribution-facts";
import type { api, Output } from "~/platform/api/client";
import { fullName } from "~/platform/text-rules";
import { zoneName } from "~/platform/time/format";
import { ExternalLink, mailtoHref } from "~/ui/external-link";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Fact, Facts } from "~/ui/panel";
import { callStatusLabels } from "../../model";

export type Assessment = Output<typeof api.booking.assessments.list>["items"][number];

export function CallSummary({ call }: Pick<Assessment, "call">) {
  if (!call) return "No time chosen";
  return (
    <>
      <LocalDateTime at={call.startsAt} />
      {call.status !== "booked" && ` · ${callStatusLabels[call.status]}`}
    </>
  );
}

type Answers = Omit<
  Assessment,
  "clientId" | "replyDueAt" | "repliedAt" | "settledByCallId" | "isSpam" | "call"
> &
  Partial<Pick<Assessment, "call">>;

export type AnswerName = keyof typeof answerLabels | "call" | "attribution";

const answerLabels = {
  timeZone: "Time Zone",
  name: "Name",
  email: "Email",
  phone: "Phone",
  businessName: "Business",
  websiteUrl: "Website",
  monthlyRevenue: "Monthly Revenue",
  hoursNeeded: "Hours Needed",
  primaryChallenges: "Primary Challenges",
  socialLinks: "Social Links",
  tools: "Tools",
  blueprint: "Delegation Blueprint",
  source: "Source",
};

type AssessmentAnswersProps = { assessment: Answers; only?: (name: AnswerName) => boolean };

/** The booking form as it was sent. */
export function AssessmentAnswers({ assessment, only = () => true }: AssessmentAnswersProps) {
  const { call, email, websiteUrl, primaryChallenges: challenges } = assessment;
  const fact = (name: keyof typeof answerLabels, value: ReactNode, wide?: boolean) =>
    only(name) && (
      <Fact key={name} label={answerLabels[name]} wide={wide}>
        {value}
      </Fact>
    );

  return (
    <Facts>
      {call !== undefined && only("call") && (
        <Fact label={`Call (${viewerZoneName()})`}>
          <CallSummary call={call} />
        </Fact>
      )}
      {fact("timeZone", zoneName(assessment.timeZone, assessment.receivedAt))}
      {fact("name", fullName(assessment))}
      {fact(
        "email",
        <a href={mailtoHref(email)} className="underline underline-offset-3">
          {email}
        </a>,
      )}
      {fact("phone", assessment.phone)}
      {fact("businessName", assessment.businessName)}
      {fact("websiteUrl", websiteUrl && <ExternalLink href={websiteUrl} />)}
      {fact("monthlyRevenue", assessment.monthlyRevenue)}
      {fact("hoursNeeded", assessment.hoursNeeded)}
      {fact(
        "primaryChallenges",
        challenges.length > 0 && <ChallengeBadges challenges={challenges} />,
        true,
      )}
      {(["socialLinks", "tools", "blueprint"] as const).map(
        (name) => assessment[name] && fact(name, assessment[name], true),
      )}
      {fact("source", assessment.source)}
      {only("attribution") && <AttributionFacts attribution={assessment.attribution} />}
    </Facts>
  );
}
