import { countOf } from "~/platform/text-rules";
import { examine } from "../doctor/examine.server";

const marks = { ok: "ok  ", note: "note", fix: "FIX " };

export async function doctor(): Promise<void> {
  let problems = 0;
  for await (const { verdict, subject, text } of examine()) {
    console.log(`${marks[verdict]}  ${subject.padEnd(8)}  ${text}`);
    if (verdict === "fix") problems++;
  }
  if (problems > 0) throw new Error(`${countOf(problems, "thing needs", "things need")} fixing.`);
}
