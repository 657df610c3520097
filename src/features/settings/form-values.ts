import type { AgencyProfile } from "./model";

export const agencyFormValues = (agency: AgencyProfile) => ({
  name: agency.name,
  timeZone: agency.timeZone,
  contactEmail: agency.contactEmail ?? "",
  instagramUrl: agency.instagramUrl ?? "",
  linkedinUrl: agency.linkedinUrl ?? "",
});
