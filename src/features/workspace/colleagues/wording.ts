export function describeStanding(standing: "invited" | "joined" | "held", date: string): string {
  return {
    invited: `Invited ${date}, and has not signed in yet`,
    joined: `Joined ${date}`,
    held: "On hold since two records were merged, until invited again",
  }[standing];
}

export const removalNote = (name: string) =>
  `${name} is signed out at once and gets no more email from this portal. The tasks and messages that ${name} wrote stay.`;
