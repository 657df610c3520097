import { campaignDetails } from "~/features/clients/ui/enquiries/attribution-facts";
import type { Client } from "~/features/clients/ui/record/loaded-client";
import { fullName, toAddress } from "~/platform/text-rules";
import type { AnswerName, Assessment } from "./assessment-answers";

/** The record holds a number in international form, and the form holds it as it was typed. */
function isSamePhone(typed: string, recorded: string | null): boolean {
  const digits = typed.replace(/\D/g, "").replace(/^00/, "");
  return recorded === `+${digits}` || recorded === `+1${digits}`;
}

/** The answers that the rest of the client's page does not show: the record lacks them, or differs. */
export function answersBeyondRecord(assessment: Assessment, client: Client): AnswerName[] {
  const { phone, email, primaryChallenges } = assessment;
  const differs = (name: keyof Assessment & keyof Client) =>
    Boolean(assessment[name]) && assessment[name] !== client[name];
  const recordedDetails = new Map(campaignDetails(client.attribution));

  const isBeyond: Record<AnswerName, boolean> = {
    // The Calls panel lists a booked call.
    call: !assessment.call,
    timeZone: differs("timeZone"),
    name: fullName(assessment) !== fullName(client),
    email: ![client.email, ...client.otherEmails].some(
      (known) => known && toAddress(known) === toAddress(email),
    ),
    phone: phone ? !isSamePhone(phone, client.phone) : false,
    businessName: differs("businessName"),
    websiteUrl: differs("websiteUrl"),
    monthlyRevenue: differs("monthlyRevenue"),
    hoursNeeded: differs("hoursNeeded"),
    primaryChallenges: primaryChallenges.some((one) => !client.primaryChallenges.includes(one)),
    socialLinks: Boolean(assessment.socialLinks),
    tools: Boolean(assessment.tools),
    blueprint: Boolean(assessment.blueprint),
    source: differs("source"),
    attribution: campaignDetails(assessment.attribution).some(
      ([label, value]) => recordedDetails.get(label) !== value,
    ),
  };
  return (Object.keys(isBeyond) as AnswerName[]).filter((name) => isBeyond[name]);
}
