import type { Ctx } from "~/platform/context.server";
import { fold } from "~/platform/search-words";
import { isOnRoster } from "../scopes.server";
import { assistants } from "../tables.server";
import { commonLanguages, commonTools, distinctNames } from "./model";

function mostUsedFirst(names: string[], leastUses: number): string[] {
  const uses = new Map<string, number>();
  for (const name of names) uses.set(fold(name), (uses.get(fold(name)) ?? 0) + 1);
  const usesOf = (name: string) => uses.get(fold(name)) ?? 0;
  return distinctNames(names)
    .filter((name) => usesOf(name) >= leastUses)
    .sort((a, b) => usesOf(b) - usesOf(a) || a.localeCompare(b, "en"));
}

/** The tools and languages that assistants already list, and then some common ones. */
export async function suggestNames(ctx: Ctx) {
  const profiles = await ctx.db
    .select({ tools: assistants.tools, languages: assistants.languages })
    .from(assistants)
    .where(isOnRoster)
    .orderBy(assistants.createdAt, assistants.id);
  // What only one assistant typed could name a client, so a visitor does not see it.
  const leastUses = ctx.actor ? 1 : 2;
  const used = (what: "tools" | "languages") =>
    mostUsedFirst(
      profiles.flatMap((profile) => profile[what]),
      leastUses,
    );
  return {
    tools: distinctNames([...used("tools"), ...commonTools]),
    languages: distinctNames([...used("languages"), ...commonLanguages]),
  };
}
