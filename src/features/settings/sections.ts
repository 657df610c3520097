const section = (path: string, label: string, about: string) => ({
  to: `/admin/settings${path}`,
  label,
  about,
});

/** What the agency offers, what it is connected to, who gets in, and its data. */
export const settingsGroups = [
  [
    section("", "Agency", "Your name, time zone and addresses."),
    section("/site", "Site", "What visitors read on your public pages."),
    section("/hours", "Availability", "When founders can book a call with you."),
    section("/packages", "Packages", "What you sell, and at what price."),
  ],
  [
    section("/mail", "Mail", "How mail goes out, and what has been sent."),
    section("/payments", "Payments", "How clients pay you."),
  ],
  [
    section("/team", "Team", "Who can sign in, and as what."),
    section("/api-keys", "API keys", "Let other software read or change your records."),
    section("/audit", "Audit log", "Who did what, and when."),
  ],
  [
    section("/backups", "Backups", "Copies of everything, in case of the worst."),
    section("/moving-in", "Moving in", "Bring a running agency over from its spreadsheets."),
  ],
];

export const settingsSections = settingsGroups.flat();
