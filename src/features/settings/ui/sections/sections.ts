import { href } from "react-router";

const section = (to: string, label: string, about: string) => ({ to, label, about });

/** What the agency offers, what it is connected to, who gets in, and its data. */
export const settingsGroups = [
  [
    section(href("/admin/settings"), "Agency", "Your name, time zone and addresses."),
    section(href("/admin/settings/site"), "Site", "What visitors read on your public pages."),
    section(
      href("/admin/settings/hours"),
      "Availability",
      "When founders can book a call with you.",
    ),
    section(href("/admin/settings/packages"), "Packages", "What you sell, and at what price."),
  ],
  [
    section(href("/admin/settings/mail"), "Mail", "How mail goes out, and what has been sent."),
    section(href("/admin/settings/payments"), "Payments", "How clients pay you."),
  ],
  [
    section(href("/admin/settings/team"), "Team", "Who can sign in, and as what."),
    section(
      href("/admin/settings/api-keys"),
      "API keys",
      "Let other software read or change your records.",
    ),
    section(href("/admin/settings/audit"), "Audit log", "Who did what, and when."),
  ],
  [
    section(
      href("/admin/settings/backups"),
      "Backups",
      "Copies of everything, in case of the worst.",
    ),
    section(
      href("/admin/settings/moving-in"),
      "Moving in",
      "Bring a running agency over from its spreadsheets.",
    ),
  ],
];

export const settingsSections = settingsGroups.flat();
