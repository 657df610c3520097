import { dateIn } from "~/platform/time/format";

type Details = Record<"firstName" | "lastName" | "source", string> &
  Record<
    | "email"
    | "phoneDisplay"
    | "businessName"
    | "websiteUrl"
    | "monthlyRevenue"
    | "hoursNeeded"
    | "timeZone",
    string | null
  > &
  Record<"otherEmails" | "primaryChallenges", string[]> & { createdAt: Date };

/** A client's details as their form shows them to someone in that time zone. */
export function clientFormValues(client: Details, viewerZone: string) {
  return {
    firstName: client.firstName,
    lastName: client.lastName,
    email: client.email ?? "",
    otherEmails: client.otherEmails.join("\n"),
    phone: client.phoneDisplay ?? "",
    businessName: client.businessName ?? "",
    websiteUrl: client.websiteUrl ?? "",
    monthlyRevenue: client.monthlyRevenue ?? "",
    hoursNeeded: client.hoursNeeded ?? "",
    primaryChallenges: client.primaryChallenges.join("\n"),
    timeZone: client.timeZone ?? "",
    source: client.source,
    createdAt: dateIn(client.createdAt, viewerZone),
  };
}

export const splitAddresses = (typed: string): string[] => typed.split(/[\s,;]+/).filter(Boolean);
