/** Only a "fix" makes the command fail. A "note" is a choice that may well be meant. */
export type Finding = { verdict: "ok" | "note" | "fix"; subject: string; text: string };

export function findingsAbout(subject: string) {
  const saying = (verdict: Finding["verdict"]) => (text: string) => ({ verdict, subject, text });
  return { ok: saying("ok"), note: saying("note"), fix: saying("fix") };
}
