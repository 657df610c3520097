export const mailSecurities = ["starttls", "tls", "none"] as const;
export type MailSecurity = (typeof mailSecurities)[number];

/** What any visitor may know about the agency. */
export type AgencyProfile = {
  name: string;
  timeZone: string;
  contactEmail: string | null;
  instagramUrl: string | null;
  linkedinUrl: string | null;
};
