// A browser that has given an account's password is counted apart, so that nobody else's guesses lock it out.
import { and, eq, isNotNull } from "drizzle-orm";
import { parseSigned, serializeSigned } from "hono/utils/cookie";
import { isHttps } from "~/platform/config.server";
import type { Ctx } from "~/platform/context.server";
import { digest, randomToken } from "~/platform/secrets.server";
import { DAY_MS, SECOND_MS } from "~/platform/time/durations";
import { credentials } from "./tables.server";

const KNOWN_FOR_DAYS = 365;

/** Gives the browser's id if the account knows it, and the cookie that makes it known. */
export async function deviceOf(ctx: Ctx, request: Request, userId: string) {
  const [credential] = await ctx.db
    .select({ hash: credentials.password })
    .from(credentials)
    .where(and(eq(credentials.userId, userId), isNotNull(credentials.password)));
  // A new password forgets every browser, or whoever knew the old one would keep extra guesses.
  const key = digest(ctx.secret, "known-device", `${userId} ${credential?.hash ?? ""}`).toString(
    "hex",
  );
  const secure = isHttps(ctx.config);
  const name = `${secure ? "__Host-" : ""}alongside.device-${userId.slice(0, 8)}`;
  const knownAs = (await parseSigned(request.headers.get("cookie") ?? "", key, name))[name] || null;

  const maxAge = (KNOWN_FOR_DAYS * DAY_MS) / SECOND_MS;
  const options = { path: "/", httpOnly: true, sameSite: "Strict", secure, maxAge } as const;
  return { knownAs, cookie: await serializeSigned(name, knownAs ?? randomToken(), key, options) };
}
