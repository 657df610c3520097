import { ChallengeBadges } from "~/features/clients/ui/stage/badges";
import { SourceFacts } from "~/features/clients/ui/enquiries/source-facts";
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

type Answers = Omit<Assessment, "clientId" | "replyDueAt" | "repliedAt" | "call"> &
  Partial<Pick<Assessment, "call">>;

/** The form as she sent it. */
export function AssessmentAnswers({ assessment }: { assessment: Answers }) {
  const { email, websiteUrl, primaryChallenges, socialLinks, tools, blueprint } = assessment;
  return (
    <Facts>
      {assessment.call !== undefined && (
        <Fact label={`Call (${viewerZoneName()})`}>
          <CallSummary call={assessment.call} />
        </Fact>
      )}
      <Fact label="Her Time Zone">{zoneName(assessment.timeZone, assessment.receivedAt)}</Fact>
      <Fact label="Name">{fullName(assessment)}</Fact>
      <Fact label="Email">
        <a href={mailtoHref(email)} className="underline underline-offset-3">
          {email}
        </a>
      </Fact>
      <Fact label="Phone">{assessment.phone}</Fact>
      <Fact label="Business">{assessment.businessName}</Fact>
      <Fact label="Website">{websiteUrl && <ExternalLink href={websiteUrl} />}</Fact>
      <Fact label="Monthly Revenue">{assessment.monthlyRevenue}</Fact>
      <Fact label="Hours Needed">{assessment.hoursNeeded}</Fact>
      <Fact label="Primary Challenges" wide>
        {primaryChallenges.length > 0 && <ChallengeBadges challenges={primaryChallenges} />}
      </Fact>
      {Object.entries({
        "Social Links": socialLinks,
        Tools: tools,
        "Delegation Blueprint": blueprint,
      }).map(
        ([label, text]) =>
          text && (
            <Fact key={label} label={label} wide>
              {text}
            </Fact>
          ),
      )}
      <SourceFacts source={assessment.source} attribution={assessment.attribution} />
    </Facts>
  );
}
